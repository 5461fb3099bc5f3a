package api

import (
	"errors"
	"io"
	"net/http"
	"os"
	"time"

	"github.com/tacet-gate/tacet/events"
)

const (
	// smallBody is read on the strength of the request's slot alone.
	smallBody = 16 << 10
	// StallTimeout is how long a request may take to arrive, and an upload may pause.
	StallTimeout = 10 * time.Second
	// UploadTimeout is how long an upload that keeps coming may take.
	UploadTimeout = 90 * time.Second
)

// body is an upload in memory, with the room that it holds in a pool.
type body struct {
	bytes []byte
	give  func()
}

func (b *body) release() {
	if b.give != nil {
		b.give()
	}
	*b = body{}
}

// readBody takes room before it reads into it. A length that was only declared
// holds none until the body has begun to come.
func (l *limits) readBody(w http.ResponseWriter, r *http.Request, caller string, into *body) *problem {
	if r.ContentLength > events.MaxInboundBytes {
		return tooLarge()
	}
	source := &pacedReader{body: r.Body, control: http.NewResponseController(w), deadline: time.Now().Add(UploadTimeout)}
	size := smallBody
	if r.ContentLength >= 0 {
		size = min(size, int(r.ContentLength))
	}
	// The spare byte shows whether more follows.
	into.bytes = make([]byte, 0, size+1)
	for {
		n, err := source.Read(into.bytes[len(into.bytes):cap(into.bytes)])
		into.bytes = into.bytes[:len(into.bytes)+n]
		switch {
		case len(into.bytes) > events.MaxInboundBytes:
			return tooLarge()
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, os.ErrDeadlineExceeded):
			return refuse(http.StatusRequestTimeout, "event", "the body paused for %s or took over %s; send it again", StallTimeout, UploadTimeout)
		case err != nil:
			return refuse(http.StatusBadRequest, "event", "the body could not be read: %v", err)
		case len(into.bytes) < cap(into.bytes):
			continue
		}
		size = min(4*size, events.MaxInboundBytes)
		if r.ContentLength >= 0 {
			size = int(r.ContentLength)
		}
		if !l.grow(into, caller, size) {
			return refuse(http.StatusTooManyRequests, "", "too many large uploads are in hand; send this one again shortly")
		}
	}
}

func (l *limits) grow(b *body, caller string, size int) bool {
	room := &l.largeBodies
	if size <= events.MaxEventBytes {
		room = &l.mediumBodies
	}
	// Room for both is not asked for, or the largest body could never be had in steps.
	start := b.bytes
	b.release()
	give, ok := room.take(caller, size)
	if ok {
		*b = body{bytes: append(make([]byte, 0, size+1), start...), give: give}
	}
	return ok
}

func tooLarge() *problem {
	return refuse(http.StatusRequestEntityTooLarge, "event",
		"the body is over the limit of %d MiB; if it is a mail, send it again without its attachments", events.MaxInboundBytes>>20)
}

// pacedReader moves the connection's deadline on for as long as bytes come.
type pacedReader struct {
	body     io.Reader
	control  *http.ResponseController
	deadline time.Time
}

func (p *pacedReader) Read(buffer []byte) (int, error) {
	// These fail only on a closed connection, which the read reports.
	_ = p.control.SetReadDeadline(time.Now().Add(min(StallTimeout, time.Until(p.deadline))))
	n, err := p.body.Read(buffer)
	if errors.Is(err, io.EOF) {
		_ = p.control.SetReadDeadline(time.Time{}) // or it would end a wait for the verdict
	}
	return n, err
}

// watchedBody notes whether a request's body has been read to its end.
type watchedBody struct {
	io.ReadCloser
	ended bool
}

func (b *watchedBody) Read(buffer []byte) (int, error) {
	n, err := b.ReadCloser.Read(buffer)
	b.ended = b.ended || errors.Is(err, io.EOF)
	return n, err
}

// writeEarly answers while the body is still coming, and then lets the rest go
// by. Many clients read nothing until they have sent all, and would see only a reset.
func (p *problem) writeEarly(w http.ResponseWriter, rest io.Reader) {
	control := http.NewResponseController(w)
	_ = control.EnableFullDuplex() // HTTP/1 has it
	w.Header().Set("Connection", "close")
	p.write(w)
	if p.Status == http.StatusRequestTimeout || control.Flush() != nil {
		return
	}
	_ = control.SetReadDeadline(time.Now().Add(StallTimeout))
	_, _ = io.Copy(io.Discard, rest)
}
