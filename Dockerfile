# docker build -t clinrules .                                 for a processor
# docker build -t clinrules --build-arg DEVICE=cuda .         for an NVIDIA GPU
ARG BASE=python:3.11-slim-bookworm

FROM ${BASE} AS build
ARG DEVICE=cpu
ARG TORCH=2.13.0
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1 PATH=/opt/venv/bin:$PATH
# durable-rules has no wheel, so its matcher is compiled here.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install -y --no-install-recommends gcc libc6-dev \
    && rm -rf /var/lib/apt/lists/* \
    && python -m venv /opt/venv
# torch's default build for Linux brings CUDA with it, and needs only the host's driver.
RUN case "$DEVICE" in \
        cpu) pip install "torch==$TORCH" --index-url https://download.pytorch.org/whl/cpu ;; \
        cuda) pip install "torch==$TORCH" ;; \
        *) echo "DEVICE must be cpu or cuda" >&2; exit 1 ;; \
    esac
COPY . /source
RUN pip install "/source[all]" \
    && HF_HOME=/opt/models clinrules models fetch /opt/models \
    && chmod -R a+rX /opt/models

FROM ${BASE}
RUN useradd --uid 10001 --home-dir /data --no-create-home clinrules \
    && install -d -o clinrules -g clinrules -m 700 /data
COPY --from=build /opt/venv /opt/venv
COPY --from=build /opt/models /opt/models
ENV PATH=/opt/venv/bin:$PATH \
    HF_HOME=/opt/models \
    HF_HUB_OFFLINE=1 \
    CLINRULES_HOME=/data \
    CLINRULES_HOST=0.0.0.0
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=120s --timeout=10s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/health/ready'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["clinrules"]
CMD ["serve"]
