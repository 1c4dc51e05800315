package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/otys-online/otys/internal/load"
	"github.com/otys-online/otys/internal/load/browser"
	"github.com/otys-online/otys/pkg/client"
)

const (
	// warmUp is about as long as a turn's clicks, so that a window starts with turns under way.
	warmUp       = 1500 * time.Millisecond
	sampleEvery  = 250 * time.Millisecond
	longestEvent = time.Minute
	// busyShare is how much of the core, beyond its share at rest, shows that the server still works on an event.
	busyShare = 0.15
	// longestDelivery is how long a server at rest may hold back the news of an event.
	longestDelivery = 6 * time.Second
	// frameBytes is about what the socket adds to a binary message.
	frameBytes = 10
)

// scene is a new server on one core, and the crowd before it.
type scene struct {
	*crowdSettings
	ctx     context.Context
	bench   *bench
	part    crowdPart
	column  *column
	found   *figures
	server  *server
	dataDir string
	// debugURL is the server's private port.
	debugURL string
	api      *client.Client
	crowd    *browser.Crowd
	saving   sync.WaitGroup
}

func (b *bench) runScene(ctx context.Context, part crowdPart, column *column, found *figures) error {
	ctx, cancel := context.WithTimeout(ctx, longestPart)
	defer cancel()
	s := &scene{crowdSettings: &b.crowds, ctx: ctx, bench: b, part: part, column: column, found: found}
	flags := part.flags
	// The private port turns metrics on, which cost some processor time.
	if s.profiles != "" || part.name == "idle" {
		free, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			return err
		}
		free.Close()
		s.debugURL, flags = "http://"+free.Addr().String(), append(flags, "--metrics-listen", free.Addr().String())
	}
	var err error
	if s.server, s.dataDir, err = s.serve(flags...); err != nil {
		return err
	}
	defer s.server.stop()
	if s.api, err = client.New(s.server.url, client.Config{Patience: -1}); err != nil {
		return err
	}
	defer s.api.Close()
	s.crowd = s.newCrowd(browser.HumanPace)
	defer func() { s.crowd.Close() }()
	// Its data is thrown away, and seeing thousands of browsers off would take long.
	defer s.server.kill()
	defer s.saving.Wait()
	return part.measure(s)
}

func (s *scene) serve(flags ...string) (_ *server, dataDir string, err error) {
	if dataDir, err = os.MkdirTemp(s.bench.scratch, "data-"); err != nil {
		return nil, "", err
	}
	started, err := launch(s.ctx, "taskset", append([]string{
		"--cpu-list", strconv.Itoa(s.serverCore), s.column.binary,
		"serve", "--listen=127.0.0.1:0", "--data", dataDir, "--log-level=error", "--max-connections=50000",
	}, flags...)...)
	return started, dataDir, err
}

func (s *scene) newCrowd(pace time.Duration) *browser.Crowd {
	return browser.New(s.ctx, browser.Config{API: s.api, Page: s.column.page, Pace: pace})
}

func (s *scene) note(value float64, measure string, args ...any) {
	s.found.add(s.column.name, fmt.Sprintf(measure, args...), value)
}

// nativeMove is the processor time of one move by gRPC, flat out, on another new server on the same core.
func (s *scene) nativeMove() (time.Duration, error) {
	server, _, err := s.serve(unlimited)
	if err != nil {
		return 0, err
	}
	defer server.stop()
	players, err := load.Gather(s.ctx, dialer(server.url), s.bench.nativeSize())
	if err != nil {
		return 0, err
	}
	defer players.Close()
	report, err := load.Run(s.ctx, players.Tables, load.Plan{
		Warmup: s.window / 12, Duration: s.window / 3, Grace: moveGrace, ServerCPU: func() time.Duration { return preciseCPU(server.pid) },
	})
	return time.Duration(report.ServerMicroseconds * float64(time.Microsecond)), err
}

// stretch is what a crowd met in some time, and what that took of the server.
type stretch struct {
	browser.Report
	serverCPU, loadCPU time.Duration
	// megabytes is the most resident memory that was seen.
	megabytes float64
}

func (t stretch) serverShare() float64 { return t.serverCPU.Seconds() / t.Seconds }

// during measures for as long as something goes on. It is given the stretch so far, after each sample.
func (s *scene) during(goesOn func(soFar stretch) bool) (t stretch, err error) {
	serverBefore, loadBefore := preciseCPU(s.server.pid), preciseCPU(os.Getpid())
	s.crowd.Reset()
	for {
		if err := s.crowd.Wait(sampleEvery); err != nil {
			return t, err
		}
		megabytes, err := s.server.megabytes()
		if err != nil || megabytes == 0 {
			return t, errors.New("the server has ended")
		}
		t = stretch{s.crowd.Report(), preciseCPU(s.server.pid) - serverBefore, preciseCPU(os.Getpid()) - loadBefore, max(t.megabytes, megabytes)}
		if !goesOn(t) {
			return t, nil
		}
	}
}

func (s *scene) measure(duration time.Duration) (stretch, error) {
	return s.during(func(soFar stretch) bool { return soFar.Seconds < duration.Seconds() })
}

// play measures the crowd's games for a while, and leaves them moving.
func (s *scene) play(duration time.Duration, profileName string) (stretch, error) {
	// The load collects its own garbage now, so that it need not while it times moves.
	runtime.GC()
	s.crowd.SetMoving(true)
	if err := s.crowd.Wait(warmUp); err != nil {
		return stretch{}, err
	}
	s.profile(profileName, duration)
	return s.measure(duration)
}

// event makes something happen, and measures until it has reached an audience and the server is back at its share
// of the core.
func (s *scene) event(happen func() error, audience int, share float64) (stretch, error) {
	happened := make(chan error, 1)
	var last stretch
	var over bool
	var failure error
	var quietSamples int
	// It starts once the first sample has been taken, so that all of it is counted.
	start := sync.OnceFunc(func() { go func() { happened <- happen() }() })
	t, err := s.during(func(now stretch) bool {
		start()
		select {
		case failure = <-happened:
			over = true
		default:
		}
		if quietSamples++; !over || (now.serverCPU-last.serverCPU).Seconds() > (share+busyShare)*(now.Seconds-last.Seconds) {
			quietSamples = 0
		}
		last = now
		// With no audience to count, a second of quiet has to show that the news has been passed on.
		done := audience > 0 && streamMessages(now) >= audience && quietSamples >= 1 || audience == 0 && quietSamples >= 4
		gaveUp := now.Seconds > longestDelivery.Seconds() && quietSamples >= 4 || now.Seconds > longestEvent.Seconds()
		return failure == nil && !done && !gaveUp
	})
	if err == nil {
		err = failure
	}
	return t, err
}

// cost notes what an event adds to a crowd at rest, as the mean of up to five.
func (s *scene) cost(name string, audience int, happen func(i int) error) error {
	const mostEvents = 5
	if _, err := s.event(func() error { return nil }, 0, 1); err != nil {
		return err
	}
	rest, err := s.measure(s.window / 2)
	if err != nil {
		return err
	}
	s.profile("", s.window/2)
	var events, seconds, cpu, bytes, messages float64
	for ; events < mostEvents && seconds < s.window.Seconds(); events++ {
		i := int(events)
		t, err := s.event(func() error { return happen(i) }, audience, rest.serverShare())
		if err != nil {
			return err
		}
		seconds += t.Seconds
		cpu += t.serverCPU.Seconds() - rest.serverShare()*t.Seconds
		for method, traffic := range t.Methods {
			// The calls that the crowd also makes at rest are its timers'.
			if isStream(method) || rest.Methods[method].Requests == 0 {
				bytes += float64(traffic.ReplyBytes + frameBytes*traffic.Replies)
			}
		}
		messages += float64(streamMessages(t))
	}
	s.note(1000*cpu/events, "%s: CPU, ms", name)
	s.note(bytes/events/1e6, "%s: MB down", name)
	s.note(messages/events, "%s: streams' messages", name)
	s.note(100*rest.serverShare(), "%s: the crowd at rest, %% of the core", name)
	return nil
}

func isStream(method string) bool { return strings.HasPrefix(method, "Watch") }

func streamMessages(t stretch) (count int) {
	for method, traffic := range t.Methods {
		if isStream(method) {
			count += int(traffic.Replies)
		}
	}
	return count
}

// profile saves the server's CPU profile of the time to come, and its heap's after that, if -profiles asks for it.
func (s *scene) profile(name string, duration time.Duration) {
	if s.profiles == "" {
		return
	}
	s.saving.Wait()
	file := filepath.Join(s.profiles, strings.Trim(s.part.name+"-"+s.column.name+"-"+name, "-"))
	s.saving.Go(func() {
		err := os.MkdirAll(s.profiles, 0o755)
		for _, kind := range [][2]string{{".cpu.pprof", fmt.Sprintf("profile?seconds=%.0f", max(duration.Seconds(), 1))}, {".heap.pprof", "heap"}} {
			var profile string
			if err == nil {
				profile, err = s.debug(kind[1])
			}
			if err == nil {
				err = os.WriteFile(file+kind[0], []byte(profile), 0o644)
			}
		}
		if err != nil {
			fmt.Fprintln(os.Stderr, "  save a profile:", err)
		}
	})
}

// debug reads one of the pages under /debug/pprof/.
func (s *scene) debug(page string) (string, error) {
	request, err := http.NewRequestWithContext(s.ctx, http.MethodGet, s.debugURL+"/debug/pprof/"+page, nil)
	if err != nil {
		return "", err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s: %s", page, text)
	}
	return string(text), err
}
