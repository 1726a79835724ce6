package main

import (
	"strings"
	"time"

	"boardwise/core/analysis"
	"boardwise/core/message"
	"boardwise/core/scene"
	"boardwise/proxy/internal/store"
)

// earlierVersion is what --since compares with.
func (env *environment) earlierVersion(board, since string) (analysis.Previous, error) {
	versions, err := env.boards.Versions(board)
	if err != nil {
		return analysis.Previous{}, err
	}
	version, found := findVersion(versions, strings.Join(strings.Fields(since), " "), env.Now().Location())
	if !found {
		return analysis.Previous{}, unknownVersion(board, since, versions)
	}
	data, err := env.boards.ReadVersion(board, version.ID)
	if err != nil {
		return analysis.Previous{}, err
	}
	name := version.ID
	if version.Name != "" {
		name = version.Name + " (" + version.ID + ")"
	}
	_, err = scene.Parse(name, data)
	return analysis.Previous{Name: name, Content: string(data)}, err
}

// findVersion tries a name, an id, and then a date, which means the last version kept by its end.
func findVersion(newestFirst []store.Version, since string, zone *time.Location) (store.Version, bool) {
	end := endOf(since, zone)
	for _, matches := range []func(store.Version) bool{
		func(v store.Version) bool { return v.Name != "" && strings.EqualFold(v.Name, since) },
		func(v store.Version) bool { return v.ID == since },
		func(v store.Version) bool { return v.Kept.Before(end) },
	} {
		for _, version := range newestFirst {
			if matches(version) {
				return version, true
			}
		}
	}
	return store.Version{}, false
}

// endOf returns the end of a day or a minute, or the zero time if the text is neither.
func endOf(date string, zone *time.Location) time.Time {
	if day, err := time.ParseInLocation(time.DateOnly, date, zone); err == nil {
		return day.AddDate(0, 0, 1)
	}
	if minute, err := time.ParseInLocation("2006-01-02 15:04", strings.Replace(date, "T", " ", 1), zone); err == nil {
		return minute.Add(time.Minute)
	}
	return time.Time{}
}

func unknownVersion(board, since string, versions []store.Version) error {
	if len(versions) == 0 {
		return message.Fail("history.none", message.Args{"board": board})
	}
	lines := make([]string, len(versions))
	for i, version := range versions {
		lines[i] = "  " + strings.TrimSpace(version.ID+"  "+version.Name)
	}
	return message.Fail("history.unknown", message.Args{"board": board, "since": since, "versions": strings.Join(lines, "\n")})
}

func (env *environment) lastSnapshot(board string) (analysis.Previous, error) {
	latest, err := env.boards.LatestSnapshot(board)
	return analysis.Previous(latest), err
}
