// Package search puts one query to a SearXNG service.
package search

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"boardwise/core/review"
)

const (
	timeLimit     = 15 * time.Second
	sizeLimit     = 2 << 20
	mostRedirects = 3
)

var errRedirected = errors.New("redirected")

// Ask sends the query to the service at address, and to no other host. With no address nothing is sent.
// A failure is a code that the review words in its own language.
func Ask(ctx context.Context, address, query string) review.Search {
	body, failure := fetch(ctx, strings.TrimSpace(address), query)
	return review.Search{Query: query, Body: body, Failure: failure}
}

func fetch(ctx context.Context, address, query string) (body, failure string) {
	if address == "" {
		return "", "unset"
	}
	if strings.TrimSpace(query) == "" {
		return "", "blank"
	}
	ctx, cancel := context.WithTimeout(ctx, timeLimit)
	defer cancel()
	request, ok := newRequest(ctx, address, query)
	if !ok {
		return "", "address"
	}
	response, err := (&http.Client{CheckRedirect: stayOnHost}).Do(request)
	if err != nil {
		return "", cause(err)
	}
	defer response.Body.Close()
	switch response.StatusCode {
	case http.StatusOK:
	case http.StatusForbidden: // SearXNG's answer while its JSON format is off, as it is by default
		return "", "forbidden"
	default:
		return "", "status " + strconv.Itoa(response.StatusCode)
	}
	data, err := io.ReadAll(io.LimitReader(response.Body, sizeLimit+1))
	switch {
	case err != nil:
		return "", cause(err)
	case len(data) > sizeLimit:
		return "", "large"
	case !json.Valid(data):
		return "", "malformed"
	}
	return string(data), ""
}

// newRequest takes the address with or without /search, and keeps parameters such as engines=.
func newRequest(ctx context.Context, address, query string) (*http.Request, bool) {
	target, err := url.Parse(address)
	if err != nil || target.Hostname() == "" || (target.Scheme != "http" && target.Scheme != "https") {
		return nil, false
	}
	target.Path = strings.TrimSuffix(strings.TrimRight(target.Path, "/"), "/search") + "/search"
	parameters := target.Query()
	parameters.Set("q", query)
	parameters.Set("format", "json")
	target.RawQuery = parameters.Encode()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, target.String(), nil)
	if err != nil {
		return nil, false
	}
	request.Header.Set("Accept", "application/json")
	return request, true
}

func stayOnHost(next *http.Request, before []*http.Request) error {
	first := before[0].URL
	downgraded := first.Scheme == "https" && next.URL.Scheme != "https"
	if len(before) > mostRedirects || downgraded || !strings.EqualFold(next.URL.Host, first.Host) {
		return errRedirected
	}
	return nil
}

// cause never repeats the error's text, which holds the address and would go into the client's record.
func cause(err error) string {
	switch {
	case errors.Is(err, errRedirected):
		return "redirected"
	case errors.Is(err, context.DeadlineExceeded):
		return "slow"
	}
	return "unreachable"
}
