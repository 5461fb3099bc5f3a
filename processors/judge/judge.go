// Package judge asks a model, through an OpenAI-compatible chat completions
// endpoint, whether a draft needs saying. Every failure is no opinion.
package judge

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/rs/zerolog"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/events/wire"
	"github.com/tacet-gate/tacet/processors/gate"
)

// Config describes the endpoint.
type Config struct {
	URL    string // up to and including /v1
	Model  string
	Key    string
	Budget int // calls in any hour

	// TokenField is max_completion_tokens, or max_tokens for servers such as Ollama.
	TokenField string
	MaxTokens  int
	// Temperature is left out if empty, as some reasoning models require.
	Temperature string

	Log zerolog.Logger
}

const maxResponseBytes = 1 << 20

// Judge is a gate.Judge.
type Judge struct {
	config   Config
	endpoint string
	secrets  []string
	client   *http.Client

	mu          sync.Mutex
	calls       []time.Time
	pausedUntil time.Time
	dialect     dialect
	lastFailure string
	lastLogged  time.Time
}

// New checks the settings. It makes no call.
func New(config Config) (*Judge, error) {
	address, err := url.Parse(config.URL)
	_, notNumber := strconv.ParseFloat(config.Temperature, 64)
	switch {
	case err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https":
		return nil, errors.New("--judge-url must be like https://models.example/v1")
	case config.Model == "":
		return nil, errors.New("--judge-url needs --judge-model")
	case config.Budget < 1 || config.MaxTokens < 1:
		return nil, errors.New("--judge-budget and --judge-max-tokens must be at least 1")
	case config.TokenField != "max_completion_tokens" && config.TokenField != "max_tokens":
		return nil, errors.New("--judge-token-field must be max_completion_tokens or max_tokens")
	case config.Temperature != "" && (notNumber != nil || !json.Valid([]byte(config.Temperature))):
		return nil, errors.New("--judge-temperature must be a number such as 0")
	}
	address.Path = strings.TrimSuffix(strings.TrimSuffix(address.Path, "/"), "/chat/completions") + "/chat/completions"
	client := &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	return &Judge{
		config: config, endpoint: address.String(), secrets: secretsOf(config.Key, address), client: client,
		dialect: dialect{maxTokens: config.TokenField == "max_tokens"},
	}, nil
}

// Opine implements gate.Judge. Its errors hold no key and nothing from the conversation.
func (j *Judge) Opine(ctx context.Context, conversation []gate.Turn, draft string) (events.Opinion, error) {
	answer, err := j.ask(ctx, conversation, draft)
	if err != nil {
		j.logFailure(err, time.Now())
		return events.Opinion{}, err
	}
	return events.Opinion{Verdict: answer.Verdict, Why: wire.Clip(answer.Why, 300), Model: j.config.Model}, nil
}

// ask repeats the request without each field that the endpoint refuses.
func (j *Judge) ask(ctx context.Context, conversation []gate.Turn, draft string) (answer, error) {
	j.mu.Lock()
	d := j.dialect
	j.mu.Unlock()
	texts := []string{draft}
	for _, turn := range conversation {
		texts = append(texts, turn.Text)
	}
	for {
		request := j.requestBody(d, conversation, draft)
		status, body, err := j.post(ctx, request)
		if err != nil {
			return answer{}, err
		}
		if status == http.StatusOK && !holdsError(body) {
			j.remember(d)
			return readAnswer(body, request)
		}
		cause := errorText(body)
		simpler := d.without(status, cause)
		if simpler == d {
			return answer{}, endpointError(status, redact(cause, j.secrets, texts))
		}
		d = simpler
	}
}

func (j *Judge) post(ctx context.Context, body []byte) (status int, answer []byte, err error) {
	if err := j.spend(time.Now()); err != nil {
		return 0, nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, j.endpoint, bytes.NewReader(body))
	if err != nil {
		return 0, nil, errors.New("--judge-url cannot be requested")
	}
	request.Header.Set("Content-Type", "application/json")
	if j.config.Key != "" {
		request.Header.Set("Authorization", "Bearer "+j.config.Key)
	}
	response, err := j.client.Do(request)
	if err != nil {
		return 0, nil, errors.Unwrap(err) // without the URL, which may hold a key
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		j.heed(response)
	}
	answer, err = io.ReadAll(io.LimitReader(response.Body, maxResponseBytes))
	return response.StatusCode, answer, err
}

// remember keeps a dialect that the endpoint has accepted.
func (j *Judge) remember(d dialect) {
	j.mu.Lock()
	defer j.mu.Unlock()
	merged := j.dialect.merge(d)
	if merged == j.dialect {
		return
	}
	j.dialect = merged
	j.config.Log.Info().Stringer("response_format", merged.format).Bool("sends_store_false", !merged.omitStore).
		Str("token_field", merged.tokenField()).Msg("the judge's endpoint refused part of the request, and accepts this form")
}

// logFailure writes a cause that keeps coming only once a minute.
func (j *Judge) logFailure(err error, now time.Time) {
	j.mu.Lock()
	defer j.mu.Unlock()
	repeated := err.Error() == j.lastFailure && now.Sub(j.lastLogged) < time.Minute
	if repeated || errors.Is(err, context.Canceled) {
		return
	}
	j.lastFailure, j.lastLogged = err.Error(), now
	j.config.Log.Warn().Err(err).Msg("the judge gave no opinion; the draft goes out")
}

func (j *Judge) spend(now time.Time) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	for len(j.calls) > 0 && now.Sub(j.calls[0]) >= time.Hour {
		j.calls = j.calls[1:]
	}
	if now.Before(j.pausedUntil) {
		return errors.New("the endpoint asked for a pause")
	} else if len(j.calls) >= j.config.Budget {
		return fmt.Errorf("the budget of %d calls an hour is spent", j.config.Budget)
	}
	j.calls = append(j.calls, now)
	return nil
}

func (j *Judge) heed(response *http.Response) {
	if seconds, err := strconv.Atoi(response.Header.Get("Retry-After")); err == nil {
		j.mu.Lock()
		defer j.mu.Unlock()
		j.pausedUntil = time.Now().Add(time.Duration(min(seconds, 3600)) * time.Second)
	}
}
