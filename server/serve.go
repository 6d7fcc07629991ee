package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"syscall"
	"time"
)

// patience is how long a client may take to send its request.
var patience = 10 * time.Second

// serve answers on addr until ctx ends, and then lets the requests under way finish.
func serve(ctx context.Context, addr string, handler http.Handler, out io.Writer) error {
	listener, err := net.Listen("tcp", addr)
	if errors.Is(err, syscall.EADDRINUSE) {
		return fmt.Errorf("%s is already in use: stop the program that has it, or choose another port "+
			"with -addr (make run ADDR=127.0.0.1:8081)", addr)
	}
	if err != nil {
		return fmt.Errorf("cannot listen on -addr %s: %w", addr, err)
	}
	server := &http.Server{
		Handler:        handler,
		ReadTimeout:    patience,
		WriteTimeout:   12 * patience,
		IdleTimeout:    6 * patience,
		MaxHeaderBytes: 64 << 10,
	}
	fmt.Fprintf(out, "Eddy is at http://%s/\n", listener.Addr())
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close()
	}
	return nil
}
