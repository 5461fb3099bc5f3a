package read

import "github.com/tacet-gate/tacet/processors/read/internal/model"

// WithoutModel returns a Reader that goes by phrases alone. Fitting reads with
// it, so that new weights do not depend on the old.
func (r *Reader) WithoutModel() *Reader {
	own, builtin := *r.lexicon, *r.builtin
	own.weights, builtin.weights = nil, nil
	if r.lexicon == r.builtin {
		return &Reader{lexicon: &builtin, builtin: &builtin, tokens: r.tokens}
	}
	return &Reader{lexicon: &own, builtin: &builtin, tokens: r.tokens}
}

// Sample is a text as the model sees it. It serves the command in ./fit.
type Sample struct {
	Words     []model.Word
	Explained bool // the phrases leave nothing over
	Parting   bool // it holds thanks, a goodbye or the like
	Assents   bool // it holds a yes, a no or an ok, whose sense depends on what we asked
	Vetoed    bool
}

// InboundSample returns the one sample of a person's message.
func (r *Reader) InboundSample(text string) Sample {
	s := r.lexicon.scanInbound(text)
	defer s.release()
	_, explained := s.closerTags()
	return Sample{
		Words: appendWords(nil, s.tokens, model.Inbound), Explained: explained,
		Parting: s.found&(partingTags|tagNothingElse) != 0, Assents: s.found&(tagYes|tagNo|tagAck) != 0,
		Vetoed: s.shapes&shapeQuestion != 0 || s.hasQuestionWords() || vetoed(s.tokens, model.Inbound),
	}
}

// DraftSamples returns a sample for each sentence of a message of ours.
func (r *Reader) DraftSamples(text string) []Sample {
	s := r.lexicon.scanDraft(text)
	defer s.release()
	var samples []Sample
	for sentence, end := range sentences(s.tokens) {
		var p prose
		s.readSentence(&p, sentence, end)
		samples = append(samples, Sample{
			Words: appendWords(nil, sentence, model.Draft), Explained: len(p.statements)+len(p.mentions) == 0 && !p.unread,
			Parting: tagsOf(sentence)&(partingTags|tagPleasantry|tagAnythingElse) != 0, Vetoed: vetoed(sentence, model.Draft),
		})
	}
	return samples
}
