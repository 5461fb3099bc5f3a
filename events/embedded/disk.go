package embedded

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/shirou/gopsutil/v4/disk"
)

const (
	// noServerLimit replaces the server's own limit, which it fixes at start as 75% of the free space.
	// The account's limit does that job, since it can move both ways while the server runs.
	noServerLimit = 1 << 60
	// leastReserve is kept free on a small disk, for the store and the streams' indexes.
	leastReserve = 2 << 20

	watchEvery = 250 * time.Millisecond
	// reopenEvery spaces out attempts on a disk that keeps failing.
	reopenEvery = 2 * time.Second
)

// limitFor gives the streams 90% of the room that they have: what they hold, and what is free.
func limitFor(used, free int64) int64 {
	room := used + free
	return max(room-max(room/10, leastReserve), 0)
}

func freeSpace(dir string) (int64, error) {
	usage, err := disk.Usage(dir)
	if err != nil {
		return 0, err
	}
	if usage.Total == 0 {
		return 0, errors.New("the file system does not tell its size")
	}
	return int64(usage.Free), nil
}

func (s *Server) watchDisk(ctx context.Context) {
	for pause := watchEvery; ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(pause):
		}
		s.followDisk()
		if pause = watchEvery; s.hasFailedWrite() {
			s.reopen()
			pause = reopenEvery
		}
	}
}

// followDisk has the server refuse messages before the disk does, since it gives up on a stream after a failed write.
func (s *Server) followDisk() {
	account := s.nats.Load().GlobalAccount()
	// In this order, a write between the two can only lower the limit.
	usage := account.JetStreamUsage()
	free, err := s.config.freeSpace(s.config.Dir)
	if err == nil && account.JetStreamEnabled() {
		limits := usage.Limits
		limits.MaxStore = limitFor(int64(usage.Store), free)
		err = account.UpdateJetStreamLimits(map[string]server.JetStreamAccountLimits{"": limits})
	}
	if err != nil {
		s.config.Log.Debug().Err(err).Msg("cannot fit the streams' limit to the disk")
	}
}

// hasFailedWrite reports what follows when something else fills the disk between two looks at it.
func (s *Server) hasFailedWrite() bool {
	running := s.nats.Load()
	if !running.Running() || !running.JetStreamEnabled() {
		return true
	}
	health := running.Healthz(&server.HealthzOptions{})
	return strings.Contains(health.Error, "write error")
}

// reopen replaces the server once the disk takes writes again. Nothing else clears
// a stream's failure. Clients reconnect, and find all that was acknowledged.
func (s *Server) reopen() {
	if err := tryWriting(s.config.Dir); err != nil {
		s.config.Log.Debug().Err(err).Msg("the disk still refuses writes")
		return
	}
	s.shutDown()
	running, err := launch(s.config)
	if err != nil {
		s.config.Log.Error().Err(err).Msg("cannot reopen the streams; trying again")
		return
	}
	s.nats.Store(running)
	s.followDisk()
	s.config.Log.Info().Msg("the disk takes writes again, and the streams have been reopened")
}

func tryWriting(dir string) error {
	path := filepath.Join(dir, "space-check.tmp")
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	_, err = file.Write(make([]byte, leastReserve))
	return errors.Join(err, file.Sync(), file.Close(), os.Remove(path))
}
