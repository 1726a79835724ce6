package linear

// bucketBits leaves eight bits of a key to tell a bucket's two entries apart.
const bucketBits = keyBits + 1 - 8

// Narrow scores a model of three classes several times faster than Model does. A bucket holds two
// entries with their weights inside, so a look-up is one load and has no branch to mispredict. Of three
// features in a bucket, about one in a hundred, the weakest is lost.
type Narrow struct{ buckets *[1 << bucketBits]uint64 }

// Narrow rearranges a model of at most three classes.
func (m *Model) Narrow() Narrow {
	n := Narrow{new([1 << bucketBits]uint64)}
	next := 0
	for i, key := range m.keys {
		entry := key >> bucketBits << 24
		for range m.counts[i] {
			entry |= uint32(m.weights[next]) << (8 * m.classes[next])
			next++
		}
		bucket := &n.buckets[key%(1<<bucketBits)]
		strong, weak := uint32(*bucket>>32), uint32(*bucket)
		if strength(entry) > strength(strong) {
			strong, weak = entry, strong
		} else if strength(entry) > strength(weak) {
			weak = entry
		}
		*bucket = uint64(strong)<<32 | uint64(weak)
	}
	return n
}

func strength(entry uint32) int {
	a, b, c := int(int8(entry)), int(int8(entry>>8)), int(int8(entry>>16))
	return a*a + b*b + c*c
}

// Score implements Scorer.
func (n Narrow) Score(features Features, scores []int32) {
	var a, b, c int64
	for _, key := range features {
		bucket, wanted := int64(n.buckets[key%(1<<bucketBits)]), int64(key>>bucketBits)
		// Each mask is all ones where the entry's eight bits of key are the wanted ones.
		weights := bucket&(((bucket>>24&0xff^wanted)-1)>>63) | bucket>>32&(((bucket>>56&0xff^wanted)-1)>>63)
		a, b, c = a+weights<<56>>56, b+weights<<48>>56, c+weights<<40>>56
	}
	scores[0], scores[1], scores[2] = scores[0]+int32(a), scores[1]+int32(b), scores[2]+int32(c)
}
