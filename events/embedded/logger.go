package embedded

import (
	"errors"
	"fmt"
	"strings"
	"sync"

	"github.com/rs/zerolog"
)

// logger passes the server's log on, and keeps the error that stopped it.
type logger struct {
	log   zerolog.Logger
	mu    sync.Mutex
	fatal error
}

func (l *logger) failure() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.fatal
}

func (l *logger) reason() error {
	if err := l.failure(); err != nil {
		return err
	}
	return errors.New("it did not come up within a minute")
}

func (l *logger) Fatalf(format string, args ...any) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.fatal = fmt.Errorf(format, args...)
	l.log.Debug().Err(l.fatal).Msg("the NATS server gave up")
}

func (l *logger) Errorf(format string, args ...any) { l.log.Error().Msgf(format, args...) }
func (l *logger) Warnf(format string, args ...any) {
	// The passwords are random tokens, which bcrypt would only make slow to check.
	if !strings.HasPrefix(format, "Plaintext passwords") {
		l.log.Warn().Msgf(format, args...)
	}
}

func (l *logger) Noticef(format string, args ...any) { l.log.Debug().Msgf(format, args...) }
func (l *logger) Debugf(string, ...any)              {}
func (l *logger) Tracef(string, ...any)              {}
