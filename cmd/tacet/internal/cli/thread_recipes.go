package cli

import (
	"fmt"
	"strings"

	"github.com/tacet-gate/tacet/events"
)

type recipe struct {
	Does    string `json:"does"`
	Command string `json:"command"`
}

// recipesFor gives NATS CLI commands for a thread. An escaped name holds nothing that a shell would act on.
func recipesFor(ns events.Namespace, thread string) []recipe {
	token := events.EscapeThread(thread)
	read := func(stream, subject string) string {
		return fmt.Sprintf("nats sub --stream %s --all --terminate-at-end '%s.%s'", stream, ns, subject)
	}
	publish := func(eventType events.Type, data string) string {
		return fmt.Sprintf("nats pub -J '%s' '%s'", ns.InSubject(eventType, thread), data)
	}
	return []recipe{
		{"What came in", read(ns.InStream(), "in.*."+token+".*")},
		{"Verdicts and attention", read(ns.OutStream(), "out.*."+token+".>")},
		{"Only what was withheld", read(ns.OutStream(), "out.silence."+token+".>")},
		{"What a draft would meet now", fmt.Sprintf("nats request '%s' '{}'", ns.AdviceSubject(thread))},
		{"Take it over", publish(events.TypeOwner, `{"status":"human","name":"on-call"}`)},
		{"Hand it back", publish(events.TypeOwner, `{"status":"bot","name":"on-call"}`)},
		{"Acknowledge all its attention", publish(events.TypeAck, `{"name":"on-call"}`)},
		{"Opt the person out", publish(events.TypeConsent, `{"status":"out","name":"on-call"}`)},
	}
}

func recipeText(recipes []recipe) string {
	var text strings.Builder
	for _, r := range recipes {
		fmt.Fprintf(&text, "# %s\n%s\n", r.Does, r.Command)
	}
	return text.String()
}
