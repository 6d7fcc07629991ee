// Command eddy serves Eddy's static site, or writes it out for another host:
//
//	eddy [-addr host:port] [-dir folder]
//	eddy export folder
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"syscall"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if err := run(ctx, os.Args[1:], os.Stdout); err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "eddy:", err)
		os.Exit(1)
	}
}

const usage = `Usage:
  eddy [options]       serve the playground and the files that embeds load
  eddy export FOLDER   write those files to a folder, for any static host

Options:
`

func run(ctx context.Context, args []string, out io.Writer) error {
	flags := flag.NewFlagSet("eddy", flag.ContinueOnError)
	addr := flags.String("addr", "127.0.0.1:8080", "the `host:port` to listen on; 0.0.0.0:8080 opens it to the network")
	dir := flags.String("dir", "", "take the site from this `folder`, not from inside the program")
	flags.SetOutput(io.Discard)
	flags.Usage = func() {
		fmt.Fprint(out, usage)
		flags.SetOutput(out)
		flags.PrintDefaults()
	}
	if err := flags.Parse(args); err != nil {
		return err
	}
	site, err := findSite(*dir)
	switch {
	case err != nil:
		return err
	case flags.NArg() == 0:
		return serve(ctx, *addr, newHandler(site), out)
	case flags.NArg() == 2 && flags.Arg(0) == "export":
		return export(site, flags.Arg(1), out)
	}
	flags.Usage()
	return fmt.Errorf(`expected no arguments or "export FOLDER", got %q`, flags.Args())
}

func findSite(dir string) (fs.FS, error) {
	if dir == "" {
		return builtInSite()
	}
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("-dir %s is not a folder", dir)
	}
	return folder(dir), nil
}

// folder is the files inside a folder; not even a link leads out of it. It is opened by name for
// each file, since a rebuild replaces it.
type folder string

func (f folder) Open(name string) (fs.File, error) { return os.OpenInRoot(string(f), name) }
