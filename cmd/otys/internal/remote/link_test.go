package remote

import "testing"

func TestLinksAsPeoplePasteThem(t *testing.T) {
	const id = "k7q2m4x6a3b5c7d2"
	for _, c := range []struct{ pasted, server, id string }{
		{id, "", id},
		{" “K7Q2M4X6A3B5C7D2”.\r\n", "", id},
		{"\ufeff" + id + "\u200b", "", id},
		{"/table/" + id, "", id},
		{"http://192.168.1.5:8080/table/" + id, "http://192.168.1.5:8080", id},
		{"192.168.1.5:8080/table/" + id + "/", "192.168.1.5:8080", id},
		{"http://[::1]:8080/match/" + id + "#top", "http://[::1]:8080", id},
		{"Join me at <HTTPS://Otys.Example/Table/" + id + "?from=chat>, see you!", "https://otys.example", id},
		{"[our game](https://otys.example/table/k7q2m4x6\r\na3b5c7d2).", "https://otys.example", id},
		{"https://mail.example/?url=https%3A%2F%2Fotys.example%2Ftable%2F" + id + "&data=1", "https://otys.example", id},
		{"otys play https://otys.example/table/" + id, "https://otys.example", id},
		{`<iframe src="https://otys.example/embed/match/` + id + `?theme=light&amp;move=3">`, "https://otys.example", id},
		{"https://otys.example/", "", ""},
		{"join my table", "", ""},
		{"", "", ""},
	} {
		if server, id := parseLink(c.pasted); server != c.server || id != c.id {
			t.Errorf("%q gives the server %q and the id %q, want %q and %q", c.pasted, server, id, c.server, c.id)
		}
	}
}

func TestAFileIsNotTakenForAMatch(t *testing.T) {
	const id = "k7q2m4x6a3b5c7d2"
	for named, want := range map[string]bool{
		id: true, "https://otys.example/replay/" + id + "?seq=4": true, "otys.example/match/" + id: true, "localhost:8080/table/" + id: true,
		"https://otys.example/daily": true, "otys.example/embed/match/" + id: true,
		"-": false, "game": false, id + ".json": false, "games/match/" + id: false, "old.games/match/" + id + ".json": false,
	} {
		if namesMatch(named) != want {
			t.Errorf("%q is taken for a match: %t", named, !want)
		}
	}
}
