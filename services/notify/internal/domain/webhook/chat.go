package webhook

import (
	"fmt"
	"strings"

	"golang.org/x/text/unicode/bidi"

	"github.com/otys-online/otys/services/notify/internal/domain/wording"
)

const (
	// triggers are what a mention, a channel, an emoji or an address needs, with the other dots of domain names.
	triggers       = "@#<:.。．｡"
	zeroWidthSpace = '\u200b'

	isolate, endIsolate = "\u2068", "\u2069"

	// suppressEmbeds is Discord's flag against a preview of the link, which would say it all again.
	suppressEmbeds = 1 << 2
)

var (
	// The dot keeps Discord from taking the places for a list, and numbering a tie as 1 and 2.
	// The colon breaks an address also if Discord drops the invisible space.
	discordEscapes = strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "~", `\~`, "`", "\\`", "|", `\|`, "[", `\[`, "]", `\]`, "<", `\<`, ">", `\>`, ".", `\.`, ":", `\:`)
	slackEscapes   = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")
)

type object = map[string]any

// defuse keeps a chat from finding anything in a name. Escapes are not enough: both chats link a bare address.
func defuse(name string) string {
	var safe strings.Builder
	rightToLeft := false
	for _, r := range strings.Join(strings.Fields(name), " ") {
		if safe.WriteRune(r); strings.ContainsRune(triggers, r) {
			safe.WriteRune(zeroWidthSpace)
		}
		letter, _ := bidi.LookupRune(r)
		rightToLeft = rightToLeft || letter.Class() == bidi.R || letter.Class() == bidi.AL
	}
	if rightToLeft { // It would take the numbers beside it along.
		return isolate + safe.String() + endIsolate
	}
	return safe.String()
}

// forDiscord starts no line with a name, so none can make a heading, a quote or a list.
func forDiscord(post wording.Post, link string) object {
	content := fmt.Sprintf("**%s**\n%s", discordEscapes.Replace(post.Headline), discordEscapes.Replace(strings.Join(post.Lines, "\n")))
	if link != "" {
		content += fmt.Sprintf("\n[%s](%s)", post.Link, link)
	}
	return object{"content": content, "allowed_mentions": object{"parse": []string{}}, "flags": suppressEmbeds}
}

// forSlack has names only in plain text, since Slack's markup has no escape for its own signs.
func forSlack(post wording.Post, link string) object {
	plain := func(text string) object {
		return object{"type": "section", "text": object{"type": "plain_text", "text": slackEscapes.Replace(text), "emoji": false}}
	}
	blocks := []object{plain(post.Headline), plain(strings.Join(post.Lines, "\n"))}
	if link != "" {
		blocks = append(blocks, object{"type": "context", "elements": []object{{"type": "mrkdwn", "text": fmt.Sprintf("<%s|%s>", link, post.Link), "verbatim": true}}})
	}
	return object{"text": slackEscapes.Replace(post.Headline), "mrkdwn": false, "unfurl_links": false, "blocks": blocks}
}
