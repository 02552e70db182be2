package sandbox

import (
	"fmt"
	"strconv"
	"time"
)

const guildsPerShard = 2500

// AddGuildOn adds a guild that falls to one shard of count.
func (s *Server) AddGuildOn(shard, count int) string {
	s.mu.Lock()
	defer s.unlockAndWake()
	id := s.newID()
	for shardOf(id, count) != shard%count {
		s.lastID += 1 << 22
		id = s.newID()
	}
	s.guilds[id] = nil
	return id
}

// CutShard drops one shard's connection, and each new one as it logs in, until
// MendShard. Its events wait for a Resume.
func (s *Server) CutShard(shard int) {
	s.mu.Lock()
	defer s.unlockAndWake()
	s.gateway.cut[shard] = true
	if session := s.gateway.sessions[shard]; session != nil {
		s.drop(session.owner)
	}
}

// MendShard lets a shard that was cut log in again.
func (s *Server) MendShard(shard int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.gateway.cut, shard)
}

// CloseShard is CloseGateway for one shard.
func (s *Server) CloseShard(shard, code int) {
	s.eachSocket(func(sock *socket) {
		if sock.loggedIn && sock.shard == shard {
			s.closeWith(sock, code)
		}
	})
}

// shardOf gives 0 for a direct message, which has no guild.
func shardOf(guild string, count int) int {
	id, _ := strconv.ParseUint(guild, 10, 64)
	return int((id >> 22) % uint64(count))
}

// sessionFor is nil if no session gets that guild's events.
func (s *Server) sessionFor(guild string) *session {
	return s.gateway.sessions[shardOf(guild, s.gateway.shards)]
}

func (s *Server) fewestShards() int { return len(s.guilds)/guildsPerShard + 1 }

// shardsNeeded is the count that is recommended to the bot.
func (s *Server) shardsNeeded() int { return max(s.config.Shards, s.fewestShards()) }

// identifiesTooSoon spares a bot with no shards, which tests restart at once.
func (s *Server) identifiesTooSoon(shard, count int) bool {
	if count == 1 || s.config.NoRateLimits {
		return false
	}
	bucket := shard % s.config.MaxConcurrency
	if gap := time.Since(s.gateway.identifiedAt[bucket]); gap < identifyGap {
		s.blame(RateLimited, fmt.Sprintf("shard %d identified %v after the last in its bucket", shard, gap))
		return true
	}
	s.gateway.identifiedAt[bucket] = time.Now()
	return false
}
