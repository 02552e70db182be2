# Any image with Go 1.26, a shell and CA certificates can be the builder.
ARG BUILDER=golang:1.26

FROM ${BUILDER} AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
# What --version shows.
ARG VERSION
RUN CGO_ENABLED=0 go build -trimpath -ldflags="-s -w -X main.releaseVersion=${VERSION}" -o /out/clubcade ./cmd/clubcade \
    && mkdir /out/data

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/clubcade /clubcade
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
# The database is clubcade.db in the working folder, so it lands in the volume.
WORKDIR /data
VOLUME /data
ENV HTTP_ADDR=:8080
EXPOSE 8080
HEALTHCHECK --timeout=5s --start-period=30s CMD ["/clubcade", "health"]
ENTRYPOINT ["/clubcade"]
CMD ["serve"]
