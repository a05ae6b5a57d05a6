// Bridge serves the bridge-crossing game. Run it with -h for its settings.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"
	_ "time/tzdata" // Embeds the time zone database for TZ, since scratch images and Windows have none.

	"bridge/web"
	"bridge/web/config"
	"bridge/web/server"
	"bridge/web/session"
)

func main() {
	configureGC()
	signal.Ignore(syscall.SIGPIPE) // Otherwise a log line kills the process once the reader of standard error has exited.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx)
	stop()
	if err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "bridge:", err)
		os.Exit(1)
	}
}

// configureGC reduces the frequency of garbage collection, unless GOGC is set. The live heap is about 1 MB, so with the
// default target the collector would run almost continuously. The soft memory limit, unless GOMEMLIMIT is set, keeps
// the higher target from multiplying memory use under a flood of connections.
func configureGC() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(500)
	}
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(350 << 20)
	}
}

func run(ctx context.Context) error {
	cfg, err := config.Load(os.Args[1:], os.Getenv, os.Stdout)
	switch {
	case err != nil:
		return err
	case cfg.PrintVersion:
		fmt.Println("bridge", config.Version())
		return nil
	case cfg.CheckHealth:
		return server.CheckHealth(ctx, cfg.Addr)
	}
	log, flushLog := server.NewLogger(os.Stderr, cfg.LogLevel)
	defer flushLog()
	secrets, err := cfg.LoadSecrets(log)
	if err != nil {
		return err
	}

	store, err := session.NewStore(secrets.Values, cfg.PublicURL.BasePath)
	if err != nil {
		return err
	}

	now := func() time.Time { return time.Now().In(cfg.Location) }
	handler, err := web.New(cfg.PublicURL, store, now, log)
	if err != nil {
		return err
	}

	listener, err := server.Listen(ctx, cfg.Addr)
	if err != nil {
		return err
	}
	addr := listener.Addr().String()
	startURL := cmp.Or(cfg.PublicURL.Origin, "http://"+server.DialAddr(addr)) + cfg.PublicURL.BasePath
	log.Info("started", "open", startURL, "listen", addr, "version", config.Version(),
		"secret", secrets.Source, "fingerprint", store.Fingerprint(),
		"zone", cfg.LocationName(), "today", now().Format(time.DateOnly))
	stopActivityLog := handler.StartActivityLog()
	defer stopActivityLog()
	return server.Serve(ctx, listener, handler, log)
}
