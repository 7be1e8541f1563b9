timezone: UTC
parts: {report: 20}
labs: {perceptron: }
