ARG BASE=python:3.13-slim

FROM ${BASE} AS build
WORKDIR /source
RUN python3 -m venv /opt/novuss
COPY requirements/run.txt .
RUN /opt/novuss/bin/pip install --no-cache-dir --require-hashes -r run.txt
COPY . .
RUN /opt/novuss/bin/pip install --no-cache-dir --no-deps --no-build-isolation .

FROM ${BASE}
RUN useradd --system --uid 10001 novuss && install -d -o novuss /data
COPY --from=build /opt/novuss /opt/novuss
ENV PATH=/opt/novuss/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    NOVUSS_DB=/data/novuss.db \
    NOVUSS_HTTP=0.0.0.0:8080
USER novuss
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=5s --start-period=30s \
    CMD ["python3", "-c", "import os, urllib.request as r; r.urlopen('http://127.0.0.1:%s/healthz' % os.environ['NOVUSS_HTTP'].rpartition(':')[2], timeout=4)"]
ENTRYPOINT ["novuss-bot"]
CMD ["run"]
