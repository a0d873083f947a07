# The table's server. docs/hosting.md says how to run it.

# The full image has a C compiler.
FROM python:3.13 AS build
RUN pip install --no-cache-dir "uv>=0.11"
WORKDIR /source
COPY pyproject.toml uv.lock setup.py README.md LICENSE ./
COPY examples examples
COPY src src
RUN FOREDECK_COMPILE=1 UV_PROJECT_ENVIRONMENT=/opt/foredeck uv sync --locked --no-editable --compile-bytecode --no-cache

FROM python:3.13-slim
RUN useradd --uid 10001 --no-create-home foredeck && install -d -o foredeck -m 700 /data
COPY --from=build /opt/foredeck /opt/foredeck
ENV PATH=/opt/foredeck/bin:$PATH FOREDECK_HOME=/data
USER foredeck
WORKDIR /data
VOLUME /data
EXPOSE 8642
HEALTHCHECK --interval=30s --timeout=10s --start-period=20s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8642); c.request('GET', '/api/health'); raise SystemExit(c.getresponse().status != 200)"]
# Arguments to `docker run`, such as --url, are added to these.
ENTRYPOINT ["foredeck", "serve", "--no-browser", "--host", "0.0.0.0", "--port", "8642"]
