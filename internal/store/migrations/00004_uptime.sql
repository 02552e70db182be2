-- +goose Up
-- One row, kept by replicas: since when at least one of them has been taking clicks.
CREATE TABLE uptime (
    id      INTEGER PRIMARY KEY,
    since   BIGINT NOT NULL,
    seen_at BIGINT NOT NULL
);
