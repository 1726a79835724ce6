package file

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/md5"
	"crypto/rc4"
	"crypto/sha256"
	"crypto/sha512"
	"encoding/binary"
	"slices"

	"github.com/ledongthuc/pdf"
)

// emptyPassword is the padding of ISO 32000's standard security handler.
const emptyPassword = "\x28\xbf\x4e\x5e\x4e\x75\x8a\x41\x64\x00\x4e\x56\xff\xfa\x01\x08\x2e\x2e\x00\xb6\xd0\x68\x3e\x80\x2f\x0c\xa9\xfe\x64\x53\x69\x7a"

// decrypter serves files that any viewer opens without asking. One that needs a password is refused.
func decrypter(encrypt pdf.Value, fileID string) (func(object) []byte, error) {
	method := "V2"
	if encrypt.Key("V").Int64() >= 4 {
		method = encrypt.Key("CF").Key(encrypt.Key("StmF").Name()).Key("CFM").Name()
	}
	var key []byte
	switch revision := encrypt.Key("R").Int64(); {
	case encrypt.Key("Filter").Name() != "Standard":
	case revision >= 5:
		key = longKey(encrypt, revision)
	default:
		key = shortKey(encrypt, revision, fileID)
	}
	if key == nil {
		return nil, ErrPassword
	}
	return func(o object) []byte {
		salted := append(slices.Clone(key), byte(o.number), byte(o.number>>8), byte(o.number>>16), byte(o.generation), byte(o.generation>>8))
		switch method {
		case "AESV3":
			return decryptAES(key, o.stream)
		case "AESV2":
			return decryptAES(md5Sum(append(salted, "sAlT"...)), o.stream)
		case "V2":
			return applyRC4(md5Sum(salted)[:min(len(salted), md5.Size)], o.stream)
		default:
			return o.stream
		}
	}, nil
}

// shortKey returns the key of revisions 2 to 4, or nil if the empty password is wrong.
func shortKey(encrypt pdf.Value, revision int64, fileID string) []byte {
	length := int(max(5, min(encrypt.Key("Length").Int64()/8, md5.Size)))
	if encrypt.Key("V").Int64() >= 4 {
		length = md5.Size
	}
	seed := binary.LittleEndian.AppendUint32([]byte(emptyPassword+encrypt.Key("O").RawString()), uint32(encrypt.Key("P").Int64()))
	seed = append(seed, fileID...)
	if metadata := encrypt.Key("EncryptMetadata"); revision >= 4 && metadata.Kind() == pdf.Bool && !metadata.Bool() {
		seed = append(seed, 0xff, 0xff, 0xff, 0xff)
	}
	key := md5Sum(seed)[:length]
	proof := applyRC4(key, []byte(emptyPassword))
	if revision >= 3 {
		for range 50 {
			key = md5Sum(key)[:length]
		}
		proof = md5Sum([]byte(emptyPassword + fileID))
		for round := range byte(20) {
			roundKey := slices.Clone(key)
			for i := range roundKey {
				roundKey[i] ^= round
			}
			proof = applyRC4(roundKey, proof)
		}
	}
	if !bytes.HasPrefix([]byte(encrypt.Key("U").RawString()), proof) {
		return nil
	}
	return key
}

// longKey returns the key of revisions 5 and 6, or nil if the empty password is wrong.
func longKey(encrypt pdf.Value, revision int64) []byte {
	user, wrapped := []byte(encrypt.Key("U").RawString()), encrypt.Key("UE").RawString()
	if len(user) < 48 || len(wrapped) < 32 || !bytes.Equal(hardenedHash(user[32:40], revision), user[:32]) {
		return nil
	}
	return decryptCBC(hardenedHash(user[40:48], revision), make([]byte, aes.BlockSize), []byte(wrapped[:32]))
}

func hardenedHash(salt []byte, revision int64) []byte {
	first := sha256.Sum256(salt)
	hash := first[:]
	for round := 1; revision >= 6; round++ {
		mixed := bytes.Repeat(hash, 64)
		block, _ := aes.NewCipher(hash[:16])
		cipher.NewCBCEncrypter(block, hash[16:32]).CryptBlocks(mixed, mixed)
		remainder := 0
		for _, b := range mixed[:16] {
			remainder = (remainder + int(b)) % 3
		}
		short, middle, long := sha256.Sum256(mixed), sha512.Sum384(mixed), sha512.Sum512(mixed)
		hash = [][]byte{short[:], middle[:], long[:]}[remainder]
		if round >= 64 && int(mixed[len(mixed)-1]) <= round-32 {
			break
		}
	}
	return hash[:32]
}

func md5Sum(data []byte) []byte {
	sum := md5.Sum(data)
	return sum[:]
}

func applyRC4(key, data []byte) []byte {
	out := make([]byte, len(data))
	stream, _ := rc4.NewCipher(key) // keys are 5 to 32 bytes
	stream.XORKeyStream(out, data)
	return out
}

func decryptAES(key, data []byte) []byte {
	if len(data) < 2*aes.BlockSize {
		return nil
	}
	out := decryptCBC(key, data[:aes.BlockSize], data[aes.BlockSize:len(data)/aes.BlockSize*aes.BlockSize])
	if padding := int(out[len(out)-1]); padding <= aes.BlockSize {
		return out[:len(out)-padding]
	}
	return out
}

func decryptCBC(key, start, data []byte) []byte {
	out := make([]byte, len(data))
	if block, err := aes.NewCipher(key); err == nil {
		cipher.NewCBCDecrypter(block, start).CryptBlocks(out, data)
	}
	return out
}
