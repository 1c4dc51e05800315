package gamefile

import (
	"bytes"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	xunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

const byteOrderMark = "\ufeff"

// codeFence is the line of backticks that comes along when a file is copied from a chat or a web page.
var codeFence = regexp.MustCompile("(?m)^```.*$")

// plainText gives a file's text in UTF-8, with \n for its line ends.
func plainText(data []byte) ([]byte, error) {
	if from := encodingOf(data); from != nil {
		var err error
		if data, err = from.NewDecoder().Bytes(data); err != nil {
			return nil, NotText.at(0, "the file is not text: %v", err)
		}
	}
	// Old tools pad a file with zeros, or end it with Ctrl-Z.
	data = bytes.TrimRight(bytes.TrimLeft(data, byteOrderMark), "\x00\x1a")
	if bytes.IndexByte(data, 0) >= 0 {
		return nil, NotText.at(0, "the file is not text; save it as JSON or YAML")
	}
	if bytes.HasPrefix(data, []byte(`{\rtf`)) {
		return nil, NotText.at(0, "the file is rich text (RTF); save it as plain text")
	}
	data = bytes.ReplaceAll(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	if bytes.Contains(data, []byte("```")) {
		data = codeFence.ReplaceAll(data, nil)
	}
	return data, nil
}

// encodingOf knows UTF-16 and UTF-32 by their mark, or by the zeros in a first character from ASCII.
// It returns nil for UTF-8.
func encodingOf(data []byte) encoding.Encoding {
	start := string(data[:min(len(data), 4)])
	switch {
	case start == "\xff\xfe\x00\x00":
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)
	case start == "\x00\x00\xfe\xff":
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)
	case strings.HasPrefix(start, "\xff\xfe"), strings.IndexByte(start, 0) == 1:
		return xunicode.UTF16(xunicode.LittleEndian, xunicode.IgnoreBOM)
	case strings.HasPrefix(start, "\xfe\xff"), strings.IndexByte(start, 0) == 0:
		return xunicode.UTF16(xunicode.BigEndian, xunicode.IgnoreBOM)
	case !utf8.Valid(data):
		return charmap.Windows1252
	}
	return nil
}

// clean gives a name or a value the one spelling that counts: lower case, plain letters and dashes,
// single spaces inside and none around.
func clean(text string) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Cf, r):
			return -1
		case unicode.Is(unicode.Dash, r):
			return '-'
		}
		return unicode.ToLower(r)
	}, norm.NFC.String(width.Fold.String(text)))
	return strings.Join(strings.Fields(text), " ")
}
