package gate

import "github.com/tacet-gate/tacet/events/wire"

// announce stores attention that belongs to no fold.
func (g *Gate) announce(outputs ...wire.Output) error {
	sent := make([]outgoing, len(outputs))
	for i, out := range outputs {
		sent[i] = outgoing{Output: out, write: g.bus.WriteOnce(out)}
	}
	return g.await(sent)
}

func (g *Gate) await(sent []outgoing) error {
	for _, out := range sent {
		stored, err := out.write.Wait()
		if err != nil {
			return err
		} else if stored {
			g.record(out.Output)
		}
	}
	return nil
}

// record counts and logs an output that this worker stored. Threads are often
// phone numbers, so they and people's words are logged only at debug level.
func (g *Gate) record(out wire.Output) {
	g.metrics.count(out)
	if a := out.Attention; a != nil {
		g.log.Info().Str("id", out.Key).Str("kind", string(a.Kind)).Str("status", string(a.Status)).Msg("attention")
		return
	}
	v := out.Verdict
	g.log.Debug().Str("id", out.Key).Str("thread", out.Thread).Str("lane", v.Draft.Source).
		Str("reason", string(v.Reason)).Str("text", v.WithoutCode().Text).Msg(string(out.Outcome()))
}
