-- A row for each shard, kept by replicas: since when at least one of them has
-- been taking its clicks. With no sharding, or by HTTP, there is shard 0 of 1.
CREATE TABLE uptime (
    shards  INTEGER NOT NULL,
    shard   INTEGER NOT NULL,
    since   BIGINT NOT NULL,
    seen_at BIGINT NOT NULL,
    PRIMARY KEY (shards, shard)
);

-- When the next shard of each of Discord's buckets may start a gateway session.
CREATE TABLE identify_turns (
    bucket  INTEGER PRIMARY KEY,
    free_at BIGINT NOT NULL
);
