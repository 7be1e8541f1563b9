timezone: Europe/Kyiv
late: {percent_per_day: 10}
labs: {perceptron: {deadline: 2026-12-15}}
