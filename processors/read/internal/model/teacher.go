//go:build teacher

package model

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"sync"
)

// A build with the tag "teacher" lets the teacher answer in the student's place,
// to measure the two on the same cases. TACET_TEACHER is the command that runs it.
var teacher struct {
	sync.Mutex
	texts  *json.Encoder
	scores *json.Decoder
}

func secondOpinion(text string, _ Reading) Reading {
	teacher.Lock()
	defer teacher.Unlock()
	if teacher.texts == nil {
		command := exec.Command("sh", "-c", os.Getenv("TACET_TEACHER"))
		command.Stderr = os.Stderr
		in, err := command.StdinPipe()
		must(err)
		out, err := command.StdoutPipe()
		must(err)
		must(command.Start())
		teacher.texts, teacher.scores = json.NewEncoder(in), json.NewDecoder(out)
	}
	var answer struct{ Sure, Maybe Heads }
	must(teacher.texts.Encode(text))
	must(teacher.scores.Decode(&answer))
	return Reading{answer.Sure, answer.Maybe}
}

// must exits, since the core would take a panic for a fault of the event.
func must(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, "the command in TACET_TEACHER failed:", err)
		os.Exit(2)
	}
}
