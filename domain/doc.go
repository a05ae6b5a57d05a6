// Package domain implements the rules of the bridge-crossing game. It has no dependency on HTTP, HTML, the system clock
// or translated messages.
//
// [Player] is the entry point: [RestorePlayer] builds one from a [Snapshot], its methods validate and apply input, and
// [Player.View] returns the data that a page may show.
//
// The files, by topic:
//
//   - One game: bridge.go, maker.go, phase.go, game.go and board.go.
//   - Input validation: input.go and errors.go.
//   - Scoring: score.go, fall_distribution.go and duel.go.
//   - Starting and finishing games: player.go, game_config.go, daily.go, week.go and date.go.
//   - The record and the score history: record.go, player_record.go, browser_counter.go, date_range.go, count.go and
//     score_history.go.
//   - Links and sharing: code.go, link.go, sender_hash.go, invitation.go and share_data.go.
//   - Data for pages and for storage: view.go and snapshot.go.
package domain
