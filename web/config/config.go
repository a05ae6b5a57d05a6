// Package config loads and validates the server's configuration from flags, environment variables and the secret file.
package config

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"time"
)

// Config holds the validated settings.
type Config struct {
	Addr         string
	CheckHealth  bool
	PrintVersion bool
	PublicURL    PublicURL
	LogLevel     slog.Level
	Location     *time.Location // Location is the time zone in which the daily bridge changes at midnight.

	secret         string
	secretFile     setting // The path is not trimmed, since a different path would load a different secret.
	addrIsFromPort bool
}

const envUsage = `
Environment variables without a flag:
  BRIDGE_SECRET
    	comma-separated secrets of at least 32 characters: the first encrypts cookies, and all decrypt them
  TZ
    	time zone in which the daily bridge changes, such as Asia/Seoul (default: the system time zone)
`

// Load parses args and the environment. A flag takes precedence over its variable, and an empty variable is treated as
// unset. For -h, Load writes the usage to helpOutput and returns [flag.ErrHelp].
func Load(args []string, getenv func(string) string, helpOutput io.Writer) (Config, error) {
	var cfg Config
	flags := flag.NewFlagSet("bridge", flag.ContinueOnError)
	flags.String("addr", "127.0.0.1:8080", "`host:port` to listen on [BRIDGE_ADDR, else PORT on all interfaces]")
	flags.String("url", "", "public base `URL` behind a proxy, such as https://example.org/bridge/ [BRIDGE_URL]")
	flags.String("secret-file", getDefaultSecretPath(),
		"`file` of secrets, read if BRIDGE_SECRET is unset; created if missing, unless it is the default and PORT sets the address [BRIDGE_SECRET_FILE]")
	flags.String("log-level", "info", "log `level`: debug, info, warn or error [BRIDGE_LOG_LEVEL]")
	flags.BoolVar(&cfg.CheckHealth, "healthcheck", false, "request /healthz from the server at -addr, and exit with status 0 if it is healthy or 1 if not")
	flags.BoolVar(&cfg.PrintVersion, "version", false, "print the version and exit")
	if err := parseFlags(flags, args, helpOutput); err != nil || cfg.PrintVersion {
		return cfg, err
	}

	source := settingSource{flags, getenv}
	cfg.secret, cfg.secretFile = source.lookupEnv("BRIDGE_SECRET").value, source.lookup("secret-file", "BRIDGE_SECRET_FILE")
	err := cfg.loadAddr(source)
	if err != nil {
		return cfg, err
	}
	level := source.lookup("log-level", "BRIDGE_LOG_LEVEL")
	if err := cfg.LogLevel.UnmarshalText([]byte(level.getTrimmedValue())); err != nil {
		return cfg, level.wrapError(err, "use debug, info, warn or error")
	}
	if cfg.PublicURL, err = parsePublicURL(source.lookup("url", "BRIDGE_URL")); err != nil {
		return cfg, err
	}
	cfg.Location, err = loadLocation(source.lookupEnv("TZ"))
	return cfg, err
}

// parseFlags parses args, and returns any error as a single line. By default, package flag also prints the full usage.
func parseFlags(flags *flag.FlagSet, args []string, helpOutput io.Writer) error {
	flags.SetOutput(io.Discard)
	err := flags.Parse(args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		flags.SetOutput(helpOutput)
		flags.Usage()
		_, _ = io.WriteString(helpOutput, envUsage)
		return err
	case err != nil:
		return fmt.Errorf("%w: -h lists the settings", err)
	case flags.NArg() > 0:
		return fmt.Errorf("unexpected argument %q: -h lists the settings", flags.Arg(0))
	}
	return nil
}
