package cli

import (
	"github.com/spf13/pflag"

	"github.com/tacet-gate/tacet/processors/gate"
	"github.com/tacet-gate/tacet/processors/judge"
)

type judgeFlags struct{ judge.Config }

func (f *judgeFlags) register(flags *pflag.FlagSet) {
	flags.StringVar(&f.URL, "judge-url", "", "`URL` of an OpenAI-compatible API, ending in /v1; the policy turns the judge on")
	flags.StringVar(&f.Model, "judge-model", "", "the judge's model")
	flags.StringVar(&f.Key, "judge-key", "", "its API key; give it by the variable, since a flag shows in ps")
	flags.IntVar(&f.Budget, "judge-budget", 600, "the most calls that this worker makes in an hour")
	flags.IntVar(&f.MaxTokens, "judge-max-tokens", 1024, "limit on an answer, reasoning included")
	flags.StringVar(&f.TokenField, "judge-token-field", "max_completion_tokens", "that limit's name; max_tokens for Ollama")
	flags.StringVar(&f.Temperature, "judge-temperature", "", "temperature to ask for (default: the server's)")
}

func (f *judgeFlags) judge() (gate.Judge, error) {
	if f.URL == "" {
		return nil, nil
	}
	return judge.New(f.Config)
}
