package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"
)

// start serves a site on a free loopback port. Stop ends it, and checks that it ended cleanly.
func start(t *testing.T) (addr string, stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	printed, out := io.Pipe()
	args, ended := []string{"-addr", "127.0.0.1:0", "-dir", newSite(t)}, make(chan error)
	go func() { ended <- run(ctx, args, out) }()
	line, err := bufio.NewReader(printed).ReadString('\n')
	must(t, err)
	_, addr, _ = strings.Cut(strings.TrimSuffix(line, "/\n"), "http://")
	return addr, func() {
		cancel()
		must(t, <-ended)
	}
}

func TestThousandConnectionsLeaveNothingBehind(t *testing.T) {
	defer func(old time.Duration) { patience = old }(patience)
	patience = time.Minute
	before := runtime.NumGoroutine()
	addr, stop := start(t)
	connections := make([]net.Conn, 1000)
	for i := range connections {
		var err error
		connections[i], err = net.Dial("tcp", addr)
		must(t, err)
	}
	var all sync.WaitGroup
	for _, c := range connections {
		all.Go(func() {
			defer c.Close()
			// The request comes in two pieces, as from a slow client.
			fmt.Fprint(c, "GET /eddy-smoke.wasm HT")
			runtime.Gosched()
			fmt.Fprint(c, "TP/1.1\r\nHost: test\r\n\r\n")
			response, err := http.ReadResponse(bufio.NewReader(c), nil)
			if err != nil {
				t.Error(err)
			} else if body, _ := io.ReadAll(response.Body); string(body) != module {
				t.Errorf("got %s and %d bytes", response.Status, len(body))
			}
		})
	}
	all.Wait()
	stop()
	for tries := 0; runtime.NumGoroutine() > before; tries++ {
		time.Sleep(10 * time.Millisecond)
		if tries > 3000 {
			t.Fatalf("%d goroutines are left, from %d", runtime.NumGoroutine(), before)
		}
	}
}

func TestStalledClientIsDropped(t *testing.T) {
	defer func(old time.Duration) { patience = old }(patience)
	patience = 50 * time.Millisecond
	addr, stop := start(t)
	defer stop()
	c, err := net.Dial("tcp", addr)
	must(t, err)
	defer c.Close()
	fmt.Fprint(c, "GET / HTTP/1.1\r\nHost: te")
	must(t, c.SetReadDeadline(time.Now().Add(time.Minute)))
	if _, err := io.ReadAll(c); os.IsTimeout(err) {
		t.Error("the connection stayed open")
	}
}

func TestMistakesAreExplained(t *testing.T) {
	addr, stop := start(t)
	defer stop()
	site := newSite(t)
	for want, args := range map[string][]string{
		"already in use":  {"-dir", site, "-addr", addr},
		"cannot listen":   {"-dir", site, "-addr", "8080"},
		"is not a folder": {"-dir", filepath.Join(site, "missing")},
		"export FOLDER":   {"-dir", site, "export"},
	} {
		if err := run(t.Context(), args, io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v gave %v, want %q", args, err, want)
		}
	}
}
