package talk

import "slices"

// excerptContext is how many earlier remarks come with a reported one.
const excerptContext = 5

// Excerpt returns all that a listener's report shows to the moderators: one remark of the speaker, after the last few
// that the two of them made before it. Number 0 means the speaker's latest. It is empty if the listener got no such remark.
func (l Listener) Excerpt(remarks []Remark, speakerID string, number int32) []Remark {
	var between []Remark
	end := 0
	for _, r := range remarks {
		if r.Number <= l.AfterNumber || slices.Contains(r.UnheardBy, l.AccountID) || r.AccountID != speakerID && r.AccountID != l.AccountID {
			continue
		}
		if between = append(between, r); r.AccountID == speakerID && (number == 0 || r.Number == number) {
			end = len(between)
		}
	}
	return slices.Clone(between[max(0, end-1-excerptContext):end])
}
