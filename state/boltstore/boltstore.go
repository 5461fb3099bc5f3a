// Package boltstore keeps threads in one bbolt file, for a single process.
package boltstore

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"strconv"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/state"
)

// ErrHeld means that another process has the file open.
var ErrHeld = errors.New("held by another process")

// Format 1: a bucket for each partition, whose keys start with one of these.
const (
	checkpointKey = "c"
	threadPrefix  = 't' // + thread: its wake time, then its value
	wakePrefix    = 'w' // + wake time + thread: nothing
	wakeBytes     = 8

	format = "1"
)

// Store is a state.Store in a file. Every commit is synced to disk.
type Store struct {
	db        *bolt.DB
	namespace events.Namespace
}

// Open opens or creates the file and locks it.
func Open(path string, namespace events.Namespace) (*Store, error) {
	db, err := bolt.Open(path, 0o600, &bolt.Options{Timeout: 500 * time.Millisecond})
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		return nil, fmt.Errorf("%s is %w", path, ErrHeld)
	case errors.Is(err, bolterrors.ErrInvalid), errors.Is(err, bolterrors.ErrChecksum):
		return nil, fmt.Errorf("%s is damaged (%w); move it away, and the gate rebuilds it from the streams", path, err)
	case err != nil:
		return nil, fmt.Errorf("open %s: %w", path, err)
	}
	// Partitions that commit together share one sync.
	db.MaxBatchDelay = time.Millisecond
	if err := db.Update(checkFormat); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), db.Close())
	}
	return &Store{db: db, namespace: namespace}, nil
}

func checkFormat(tx *bolt.Tx) error {
	meta, err := tx.CreateBucketIfNotExists([]byte("meta"))
	if err != nil {
		return err
	}
	if found := meta.Get([]byte("format")); found != nil && string(found) != format {
		return fmt.Errorf("it has format %q and this build reads format %s; use a newer tacet", found, format)
	}
	return meta.Put([]byte("format"), []byte(format))
}

func (s *Store) bucketName(partition int) []byte {
	return []byte(string(s.namespace) + "." + strconv.Itoa(partition))
}

func threadKey(thread string) []byte { return append([]byte{threadPrefix}, thread...) }

func wakeKey(wake []byte, thread string) []byte {
	return append(append([]byte{wakePrefix}, wake...), thread...)
}

func encodeWake(t time.Time) []byte {
	return binary.BigEndian.AppendUint64(nil, uint64(max(t.UnixMilli(), 0)))
}

// Load implements state.Store.
func (s *Store) Load(_ context.Context, partition int, threads []string) (events.Position, [][]byte, error) {
	var checkpoint events.Position
	values := make([][]byte, len(threads))
	err := s.db.View(func(tx *bolt.Tx) (err error) {
		bucket := tx.Bucket(s.bucketName(partition))
		if bucket == nil {
			return nil
		}
		for i, thread := range threads {
			if stored := bucket.Get(threadKey(thread)); stored != nil {
				values[i] = bytes.Clone(stored[min(wakeBytes, len(stored)):])
			}
		}
		checkpoint, err = state.DecodeCheckpoint(bucket.Get([]byte(checkpointKey)))
		return err
	})
	return checkpoint, values, err
}

// Commit implements state.Store.
func (s *Store) Commit(_ context.Context, partition int, from, to events.Position, writes []state.Write) error {
	return s.db.Batch(func(tx *bolt.Tx) error {
		bucket, err := tx.CreateBucketIfNotExists(s.bucketName(partition))
		if err != nil {
			return err
		}
		if !bytes.Equal(bucket.Get([]byte(checkpointKey)), state.EncodeCheckpoint(from)) {
			return state.ErrMoved
		}
		for _, w := range writes {
			if err := write(bucket, w); err != nil {
				return err
			}
		}
		return bucket.Put([]byte(checkpointKey), state.EncodeCheckpoint(to))
	})
}

func write(bucket *bolt.Bucket, w state.Write) error {
	key := threadKey(w.Thread)
	if old := bucket.Get(key); len(old) >= wakeBytes {
		if err := bucket.Delete(wakeKey(old[:wakeBytes], w.Thread)); err != nil {
			return err
		}
	}
	if w.Value == nil {
		return bucket.Delete(key)
	}
	wake := encodeWake(w.Wake)
	return errors.Join(bucket.Put(wakeKey(wake, w.Thread), []byte{}), bucket.Put(key, append(wake, w.Value...)))
}

// Due implements state.Store.
func (s *Store) Due(_ context.Context, partition int, now time.Time, limit int) ([]string, error) {
	var threads []string
	err := s.db.View(func(tx *bolt.Tx) error {
		bucket := tx.Bucket(s.bucketName(partition))
		if bucket == nil {
			return nil
		}
		end, cursor := wakeKey(encodeWake(now.Add(time.Millisecond)), ""), bucket.Cursor()
		key, _ := cursor.Seek([]byte{wakePrefix})
		for ; len(key) > len(end) && bytes.Compare(key, end) < 0 && len(threads) < limit; key, _ = cursor.Next() {
			threads = append(threads, string(key[len(end):]))
		}
		return nil
	})
	return threads, err
}

// Reset implements state.Store.
func (s *Store) Reset(_ context.Context, partition int) error {
	return s.db.Update(func(tx *bolt.Tx) error {
		if tx.Bucket(s.bucketName(partition)) == nil {
			return nil
		}
		return tx.DeleteBucket(s.bucketName(partition))
	})
}

// Check implements state.Store.
func (s *Store) Check(context.Context) error {
	return s.db.View(func(*bolt.Tx) error { return nil })
}

// Close implements state.Store.
func (s *Store) Close() error { return s.db.Close() }
