// Package smtptest receives e-mail on the loopback interface, for the tests that must run with Go alone.
package smtptest

import (
	"bytes"
	"io"
	"mime"
	"mime/quotedprintable"
	"net"
	"net/mail"
	"net/textproto"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
)

// Mail is a message as its reader sees it.
type Mail struct {
	Header            mail.Header
	To, Subject, Body string
}

// Parse decodes a message in plain text.
func Parse(raw []byte) (Mail, error) {
	message, err := mail.ReadMessage(bytes.NewReader(raw))
	if err != nil {
		return Mail{}, err
	}
	subject, err := new(mime.WordDecoder).DecodeHeader(message.Header.Get("Subject"))
	if err != nil {
		return Mail{}, err
	}
	body, err := io.ReadAll(quotedprintable.NewReader(message.Body))
	return Mail{Header: message.Header, To: strings.Trim(message.Header.Get("To"), "<>"), Subject: subject, Body: string(body)}, err
}

// Code returns the secret of the link to a page, such as "confirm", or "" if the message has none.
func (m Mail) Code(page string) string {
	if found := regexp.MustCompile("/" + page + `[#/](\w+)`).FindStringSubmatch(m.Body); found != nil {
		return found[1]
	}
	return ""
}

// Server takes every message, until the test ends.
type Server struct {
	// URL is for --smtp.
	URL string

	mu       sync.Mutex
	received []Mail
	answer   func(command string) string
}

// Start starts a server.
func Start(t testing.TB) *Server {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	s := &Server{URL: "smtp://" + listener.Addr().String(), answer: func(string) string { return "" }}
	go func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			go s.converse(textproto.NewConn(conn))
		}
	}()
	return s
}

// Answer lets a test give, or hold back, the reply to each command. An empty reply means the usual one.
func (s *Server) Answer(answer func(command string) string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.answer = answer
}

// To returns the messages for an address, the oldest first.
func (s *Server) To(address string) []Mail {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(s.received), func(m Mail) bool { return m.To != address })
}

func (s *Server) converse(conn *textproto.Conn) {
	defer conn.Close()
	for reply := "220 ready"; conn.PrintfLine("%s", reply) == nil; {
		command, err := conn.ReadLine()
		if err != nil {
			return
		}
		s.mu.Lock()
		answer := s.answer
		s.mu.Unlock()
		switch reply = answer(command); {
		case reply != "":
		case command == "DATA":
			reply = s.receive(conn)
		case command == "QUIT":
			reply = "221 bye"
		default:
			reply = "250 ok"
		}
	}
}

func (s *Server) receive(conn *textproto.Conn) (reply string) {
	_ = conn.PrintfLine("354 go on") // A failure shows when reading.
	raw, err := conn.ReadDotBytes()
	message, parseErr := Parse(raw)
	if err != nil || parseErr != nil {
		return "554 unreadable"
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.received = append(s.received, message)
	return "250 taken"
}
