package analyser

import (
	"math/rand/v2"
	"slices"

	"boardwise/core/language/internal/linear"
)

// Example is a word of a training sentence.
type Example struct {
	Text  string
	Class Class
	Head  int
	Rel   string
}

// Sizes is how many weights each model keeps.
type Sizes struct{ Tagger, Parser, Labeller int }

// lesson is a training sentence, with its answers numbered.
type lesson struct {
	spellings                 []*spelling
	classes, heads, relations []int
	words                     []word // as tagged by a tagger that did not learn from this sentence
}

const (
	folds                        = 4
	foldRounds, taggerRounds     = 3, 6
	parserRounds, labellerRounds = 10, 5
	margin                       = 24
)

// Train learns the models. Dictionary, Decided and Beam must be set.
func (a *Analyser) Train(sentences [][]Example, sizes Sizes) {
	lessons := make([]*lesson, len(sentences))
	for i, sentence := range sentences {
		lessons[i] = a.newLesson(sentence)
	}
	// The parser must learn from tags as wrong as those that it will be given.
	for fold := range folds {
		var others []*lesson
		for i, l := range lessons {
			if i*4*folds/len(lessons)%folds != fold {
				others = append(others, l)
			}
		}
		tagger := a.trainTagger(others, foldRounds).Model(sizes.Tagger).Table()
		for i, l := range lessons {
			if i*4*folds/len(lessons)%folds == fold {
				l.words = a.settle(l.spellings, a.tag(tagger, l.spellings))
			}
		}
	}
	parser := linear.NewPerceptron()
	inRounds(lessons, parserRounds, func(l *lesson) { learnTree(parser, l, a.Beam) })
	a.use(a.trainTagger(lessons, taggerRounds).Model(sizes.Tagger), parser.Model(sizes.Parser), a.trainLabeller(lessons).Model(sizes.Labeller))
}

func number[T comparable](all *[]T, value T) int {
	if !slices.Contains(*all, value) {
		*all = append(*all, value)
	}
	return slices.Index(*all, value)
}

func (a *Analyser) newLesson(sentence []Example) *lesson {
	l := &lesson{}
	var texts []string
	for _, e := range sentence {
		texts, l.heads = append(texts, e.Text), append(l.heads, e.Head)
		l.classes, l.relations = append(l.classes, number(&a.Classes, e.Class)), append(l.relations, number(&a.Relations, e.Rel))
	}
	l.spellings = a.spell(texts)
	return l
}

func inRounds(lessons []*lesson, rounds int, learn func(*lesson)) {
	random := rand.New(rand.NewPCG(1, 2))
	for range rounds {
		for _, i := range random.Perm(len(lessons)) {
			learn(lessons[i])
		}
	}
}

func (a *Analyser) trainTagger(lessons []*lesson, rounds int) *linear.Perceptron {
	p, scores := linear.NewPerceptron(), make([]int32, len(a.Classes))
	inRounds(lessons, rounds, func(l *lesson) {
		a.walk(l.spellings, func(i int, features linear.Features) int { return p.Learn(features, l.classes[i], margin, scores) })
	})
	return p
}

func (a *Analyser) trainLabeller(lessons []*lesson) *linear.Perceptron {
	p, scores := linear.NewPerceptron(), make([]int32, len(a.Relations))
	var features linear.Features
	inRounds(lessons, labellerRounds, func(l *lesson) {
		label(l.words, l.heads, func(i int, fill func(*linear.Features)) int {
			features = features[:0]
			fill(&features)
			return p.Learn(features, l.relations[i], margin/2, scores)
		})
	})
	return p
}

// learnTree corrects the model where the right parse fell furthest behind the beam's best.
func learnTree(model *linear.Perceptron, l *lesson, width int) {
	model.Step()
	p, start := newSearch(model, l.words, width), &state{top: floor}
	beam, right := []*state{start}, start
	var worstRight, worstGuess *state
	for _, move := range movesFor(projective(l.heads)) {
		before := right
		beam = p.advance(beam, width)
		if at := slices.IndexFunc(beam, func(s *state) bool { return s.previous == before && s.move == move }); at >= 0 {
			right = beam[at]
		} else {
			right = p.apply(before, move, p.score(before)[move])
		}
		if beam[0] != right && (worstRight == nil || beam[0].score-right.score >= worstGuess.score-worstRight.score) {
			worstRight, worstGuess = right, beam[0]
		}
	}
	for ; worstRight != worstGuess; worstRight, worstGuess = worstRight.previous, worstGuess.previous {
		if worstRight.previous.top.below != floor {
			model.Update(p.describe(worstRight.previous), worstRight.move, 1)
		}
		if worstGuess.previous.top.below != floor {
			model.Update(p.describe(worstGuess.previous), worstGuess.move, -1)
		}
	}
}

// movesFor returns the transitions that build a projective tree.
func movesFor(heads []int) (moves []int) {
	waiting := make([]int, len(heads)) // children not yet attached
	for _, head := range heads {
		if head >= 0 {
			waiting[head]++
		}
	}
	var stack []int
	for next := range heads {
		stack, moves = append(stack, next), append(moves, shift)
		for len(stack) > 1 {
			top, second := stack[len(stack)-1], stack[len(stack)-2]
			head, move := second, attachRight
			if heads[second] == top {
				head, move = top, attachLeft
			} else if heads[top] != second || waiting[top] > 0 {
				break
			}
			stack, moves = append(stack[:len(stack)-2], head), append(moves, move)
			waiting[head]--
		}
	}
	return moves
}

// projective lifts each arc that crosses another to the grandparent, since the parser cannot build it.
func projective(heads []int) []int {
	heads = slices.Clone(heads)
	descends := func(i, ancestor int) bool {
		for i >= 0 && i != ancestor {
			i = heads[i]
		}
		return i == ancestor
	}
	for lifted := true; lifted; {
		lifted = false
		for i, head := range heads {
			for between := min(i, head) + 1; head >= 0 && between < max(i, head); between++ {
				if !descends(between, head) {
					heads[i], lifted = heads[head], true
					break
				}
			}
		}
	}
	return heads
}
