# Build from the top of a checkout, or of an unpacked Linux release:
#   docker build -f deploy/Dockerfile -t tacet .
ARG GO_IMAGE=golang:1.26-alpine
ARG BASE_IMAGE=scratch

FROM ${GO_IMAGE} AS build
ARG VERSION
WORKDIR /src
COPY . .
# A release has the program in place of the source.
RUN set -e; \
    if [ -f go.mod ]; then \
      CGO_ENABLED=0 GOTOOLCHAIN=auto go build -trimpath -o tacet \
        -ldflags "-s -w -X github.com/tacet-gate/tacet/cmd/tacet/internal/cli.release=${VERSION}" ./cmd/tacet; \
    fi; \
    ./tacet --version || { echo "this tacet does not run here; use the Linux release for this processor" >&2; exit 1; }; \
    mkdir -p /skeleton/data /skeleton/tmp

FROM ${BASE_IMAGE}
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build --chown=65532:65532 /skeleton/ /
COPY --from=build /src/tacet /usr/local/bin/tacet
USER 65532:65532
ENV PATH=/usr/local/bin:/usr/bin:/bin TACET_DATA=/data
EXPOSE 4222 8700
HEALTHCHECK --interval=5s --timeout=4s --start-period=1m CMD ["tacet", "ready"]
ENTRYPOINT ["tacet"]
CMD ["serve"]
