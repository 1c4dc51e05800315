# Build from the repository's top folder: docker build -f deploy/Dockerfile -t otys .
FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags="-s -w" -o /out/otys ./cmd/otys && mkdir /out/data

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/otys /otys
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
# The image has no /tmp. SQLite needs a temporary folder, and so does a backup that is downloaded from PostgreSQL.
ENV OTYS_LISTEN=:8080 OTYS_DATA=/data TMPDIR=/data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["/otys"]
CMD ["serve"]
