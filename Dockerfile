FROM python:3.12-slim

# The system call filter, 7z and rar, and MATLAB submissions.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends libseccomp2 libarchive-tools octave \
    && rm -rf /var/lib/apt/lists/*

COPY pyproject.toml README.md /source/
COPY grader /source/grader
COPY reference /source/reference
COPY templates /source/templates
COPY variants /source/variants
RUN pip install --no-cache-dir "/source[service]" \
    && rm -rf /source \
    && python -c "import matplotlib.pyplot"

WORKDIR /course
ENTRYPOINT ["labgrade"]
