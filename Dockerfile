ARG GO_IMAGE=docker.io/library/golang:1.27
FROM ${GO_IMAGE} AS build
WORKDIR /src
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags '-s -w' -o /image/bridge .
# A secret generated inside a container would be deleted with it, and every record would be lost. This empty file prevents
# that: unless a secret is set or mounted here, the server exits with an error that explains how to provide one.
RUN mkdir -p /image/run/secrets && touch /image/run/secrets/bridge

FROM scratch
COPY --from=build /image /
USER 65532:65532
ENV PORT=8080 BRIDGE_SECRET_FILE=/run/secrets/bridge
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=5s CMD ["/bridge", "-healthcheck"]
ENTRYPOINT ["/bridge"]
