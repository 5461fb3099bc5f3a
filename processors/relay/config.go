package relay

import (
	"cmp"
	"encoding/base64"
	"net/url"
	"os"
	"reflect"
	"regexp"
	"strings"
	"time"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/yamlfile"
)

// MaxConfigBytes is the size of the largest relay file.
const MaxConfigBytes = 128 << 10

// Config is a relay file.
type Config struct {
	// Name names the durable consumers. Relays that share it share the work.
	Name      string             `yaml:"name"`
	Channels  map[string]Channel `yaml:"channels" keys:"lower"`
	Attention map[string]Alerts  `yaml:"attention"`
}

// Webhook is an endpoint. ${NAME} in either field is read from the environment.
type Webhook struct {
	URL    string `yaml:"url"`
	Secret string `yaml:"secret"`
}

// Channel is where one channel's deliveries go.
type Channel struct {
	Webhook
	Idempotent bool          `yaml:"idempotent"`
	Timeout    time.Duration `yaml:"timeout" min:"100ms"`
	RetryFor   time.Duration `yaml:"retry_for" min:"1s"`
	AtOnce     int           `yaml:"at_once" min:"1" max:"4096"`
	// ContentType labels the body, which is the same either way. The default is the CloudEvents one.
	ContentType ContentType `yaml:"content_type"`
}

// ContentType is a label for a request's body.
type ContentType string

const (
	cloudEventJSON ContentType = "application/cloudevents+json"
	plainJSON      ContentType = "application/json"
)

// Alerts is where some attention events go. An empty list matches all.
type Alerts struct {
	Webhook
	Kinds      []events.AttentionKind   `yaml:"kinds"`
	Severities []events.Severity        `yaml:"severities"`
	Statuses   []events.AttentionStatus `yaml:"statuses"` // default: open
	GroupFor   time.Duration            `yaml:"group_for" min:"10ms"`
}

var (
	plainName = regexp.MustCompile(`^[A-Za-z0-9_-]{1,64}$`)
	variable  = regexp.MustCompile(`\$\{\w+\}`)
)

func choicesOf(t reflect.Type) []string {
	switch t {
	case reflect.TypeFor[ContentType]():
		return yamlfile.Names(cloudEventJSON, plainJSON)
	case reflect.TypeFor[events.AttentionKind]():
		return yamlfile.Names(events.AttentionKinds()...)
	case reflect.TypeFor[events.Severity]():
		return yamlfile.Names(events.SeverityPage, events.SeverityTicket)
	case reflect.TypeFor[events.AttentionStatus]():
		return yamlfile.Names(events.AttentionOpen, events.AttentionResolved)
	}
	return nil
}

// ParseConfig reads a relay file. Its errors name the line, and never a URL or a secret.
func ParseConfig(file string, source []byte) (*Config, error) {
	root, err := yamlfile.ParseOne(file, source)
	if err != nil {
		return nil, err
	}
	c, d := &Config{Name: "relay"}, &yamlfile.Decoder{File: file, Choices: choicesOf}
	if yamlfile.Decode(d, root, c); d.Err() != nil {
		return nil, d.Err()
	}
	if !plainName.MatchString(c.Name) {
		d.Fail("name", "name is %q; use letters, digits, _ and -", c.Name)
	}
	if len(c.Channels)+len(c.Attention) == 0 {
		d.Fail("", "there is nothing to relay; add an endpoint under channels or attention")
	}
	for name, channel := range c.Channels {
		path := "channels." + name
		if channel.Secret == "" {
			d.Fail(path, "%s has no secret to sign with; %s", path, makeSecret)
		}
		channel.resolve(d, path)
		channel.ContentType = cmp.Or(channel.ContentType, cloudEventJSON)
		c.Channels[name] = channel
	}
	for name, alerts := range c.Attention {
		if !plainName.MatchString(name) {
			d.Fail("attention."+name, "attention has a route named %q; use letters, digits, _ and -", name)
		}
		alerts.resolve(d, "attention."+name)
		if alerts.GroupFor = cmp.Or(alerts.GroupFor, 2*time.Second); alerts.Statuses == nil {
			alerts.Statuses = []events.AttentionStatus{events.AttentionOpen}
		}
		c.Attention[name] = alerts
	}
	return c, d.Err()
}

const makeSecret = "make one with `echo whsec_$(openssl rand -base64 32)`"

func (w *Webhook) resolve(d *yamlfile.Decoder, path string) {
	expand := func(field string, text *string) (ok bool) {
		ok = true
		*text = variable.ReplaceAllStringFunc(*text, func(reference string) string {
			name := reference[2 : len(reference)-1]
			if os.Getenv(name) == "" {
				d.Fail(path+field, "%s%s needs the variable %s, which is not set", path, field, name)
				ok = false
			}
			return strings.TrimSpace(os.Getenv(name))
		})
		return ok
	}
	if expand(".url", &w.URL) {
		if address, err := url.Parse(w.URL); err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https" {
			d.Fail(path+".url", "%s.url must be like https://sender.example/send", path)
		}
	}
	if expand(".secret", &w.Secret) && w.Secret != "" {
		const shortest, longest = 24, 64
		if key, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(w.Secret, "whsec_")); err != nil || len(key) < shortest || len(key) > longest {
			d.Fail(path+".secret", "%s.secret must be whsec_ and %d to %d bytes in base64; %s", path, shortest, longest, makeSecret)
		}
	}
}
