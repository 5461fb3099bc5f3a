package judge

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/tacet-gate/tacet/events"
)

type answer struct {
	Why     string         `json:"why"`
	Verdict events.Outcome `json:"verdict"`
}

// readAnswer trusts no server to have enforced the schema.
func readAnswer(body, request []byte) (answer, error) {
	var completion struct {
		Choices []struct {
			Message      message `json:"message"`
			FinishReason string  `json:"finish_reason"`
		} `json:"choices"`
		Usage struct {
			PromptTokens int `json:"prompt_tokens"`
		} `json:"usage"`
	}
	if err := json.Unmarshal(body, &completion); err != nil || len(completion.Choices) == 0 {
		return answer{}, errors.New("the response is not a chat completion")
	}
	switch choice := completion.Choices[0]; {
	case choice.Message.Refusal != "":
		return answer{}, errors.New("the model refused")
	case choice.FinishReason == "length":
		return answer{}, errors.New("the model did not finish (length); raise --judge-max-tokens")
	case choice.FinishReason != "stop":
		return answer{}, fmt.Errorf("the model did not finish (%.40s)", choice.FinishReason)
	case wasCut(request, completion.Usage.PromptTokens):
		return answer{}, errors.New("the model read only part of the conversation; raise the server's context length")
	default:
		return parseContent(choice.Message.Content)
	}
}

// wasCut reports a token count too low for the request. Ollama drops the start
// of a prompt that overflows its context, and shows it in no other way.
func wasCut(request []byte, promptTokens int) bool {
	const smallestContext, mostRunesPerToken = 2000, 6
	return promptTokens >= smallestContext && utf8.RuneCount(request) > promptTokens*mostRunesPerToken
}

var (
	reasoning = regexp.MustCompile(`(?s)^\s*<think>.*?</think>`)
	codeFence = regexp.MustCompile("(?s)^(.*?)```+[A-Za-z]*\\s*(\\{.*\\})\\s*```+(.*)$")
)

// parseContent takes one JSON object, bare or in a code fence.
func parseContent(content string) (answer, error) {
	content = reasoning.ReplaceAllString(content, "")
	remarks := ""
	if parts := codeFence.FindStringSubmatch(content); parts != nil && !json.Valid([]byte(content)) {
		content, remarks = parts[2], strings.ToLower(parts[1]+parts[3])
	}
	var a answer
	err := json.Unmarshal([]byte(content), &a)
	switch {
	case err != nil, a.Verdict != events.OutcomeDeliver && a.Verdict != events.OutcomeSilence:
		return answer{}, errors.New("the answer does not follow the schema")
	case a.Verdict == events.OutcomeSilence && strings.Contains(remarks, string(events.OutcomeDeliver)):
		// The fence may only quote what the person wrote.
		return answer{}, errors.New("the answer names both verdicts")
	}
	return a, nil
}
