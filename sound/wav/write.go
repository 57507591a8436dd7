package main

import (
	"bufio"
	"encoding/binary"
	"io"
	"math"

	"hedgerow/sound/internal/synth"
)

const frameBytes = 2 * 2 // two channels of 16 bits

// header is the 44 bytes that open a plain PCM WAV.
type header struct {
	Riff                   [4]byte
	RestBytes              uint32
	WaveFmt                [8]byte
	FormatBytes            uint32
	Encoding, Channels     uint16
	Rate, BytesPerSecond   uint32
	FrameBytes, SampleBits uint16
	Data                   [4]byte
	DataBytes              uint32
}

// write adds no dither, so that a loop's samples repeat exactly.
func write(w io.Writer, source synth.Source, frames int) error {
	out := bufio.NewWriterSize(w, 1<<16)
	size := uint32(frames) * frameBytes
	if err := binary.Write(out, binary.LittleEndian, header{
		Riff: [4]byte([]byte("RIFF")), RestBytes: 36 + size,
		WaveFmt: [8]byte([]byte("WAVEfmt ")), FormatBytes: 16,
		Encoding: 1, Channels: 2,
		Rate: synth.Rate, BytesPerSecond: synth.Rate * frameBytes,
		FrameBytes: frameBytes, SampleBits: 16,
		Data: [4]byte([]byte("data")), DataBytes: size,
	}); err != nil {
		return err
	}
	var block synth.Block
	var bytes []byte
	for ; frames > 0; frames -= synth.BlockFrames {
		block, bytes = synth.Block{}, bytes[:0]
		source.AddTo(&block)
		for _, f := range block[:min(frames, synth.BlockFrames)] {
			bytes = appendSample(appendSample(bytes, f.Left), f.Right)
		}
		if _, err := out.Write(bytes); err != nil {
			return err
		}
	}
	return out.Flush()
}

func appendSample(b []byte, v float32) []byte {
	return binary.LittleEndian.AppendUint16(b, uint16(int16(math.Round(float64(v)*math.MaxInt16))))
}
