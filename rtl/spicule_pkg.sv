// Types and constants that the modules share.

package spicule_pkg;
  import spicule_regs_pkg::*;

  localparam int unsigned OffloadPermute = 1;
  localparam int unsigned OffloadSponge  = 2;
  localparam int unsigned OffloadSample  = 3;

  localparam int unsigned MaxSlots = 32;
  localparam int unsigned MaxTau   = 64;  // SampleInBall has 64 sign bits

  // A Gaussian polynomial: two slots of magnitudes, and a summary of 8 words of signs and 3 of sum.
  localparam int unsigned GaussianSlots = 3;
  localparam int unsigned SummaryWords  = 11;

  // The Gaussian sampler takes a candidate each frame.
  localparam int unsigned FrameCycles = 11;
  typedef logic [$clog2(FrameCycles)-1:0] phase_t;

  typedef enum logic [1:0] {SizeByte, SizeHalf, SizeWord, SizeOther} size_e;

  typedef enum logic [3:0] {
    SpongeNone,
    SpongeStart,
    SpongeStop,
    SpongeAbsorb,
    SpongePad,
    SpongePermute,
    SpongeDigest,
    SpongePartial,
    SpongeSetPartial,
    SpongeContext,
    SpongeRead,
    SpongeWrite
  } sponge_op_e;

  // One access to the sponge, with the meaning of the register of that name.
  typedef struct packed {
    sponge_op_e  op;
    logic [7:0]  offset;  // in bytes
    size_e       size;
    logic [31:0] data;
  } sponge_req_t;

  typedef enum logic [1:0] {SeedUniform, SeedSecret, SeedChallenge} seed_e;
  localparam int unsigned Seeds = 3;

  typedef logic [$clog2(MaxSlots)-1:0] slot_t;

  // One polynomial to sample.
  typedef struct packed {
    sample_e     sample;
    slot_t       slot;
    logic [15:0] nonce;  // tau, for a challenge
  } job_t;

  // Two's complement: wide enough for 0 to q - 1 and for the negative masks.
  typedef logic [23:0] coefficient_t;

  typedef struct packed {
    logic         valid;
    logic [7:0]   index;
    coefficient_t value;
  } slot_write_t;

  // FIPS 202, section 6.
  function automatic logic [7:0] rate_bytes(hash_e hash);
    unique case (hash)
      HashSha3224:  return 8'd144;
      HashSha3384:  return 8'd104;
      HashSha3512:  return 8'd72;
      HashShake128: return 8'd168;
      default:      return 8'd136;
    endcase
  endfunction

  function automatic logic [5:0] rate_words(hash_e hash);
    return 6'(rate_bytes(hash) / 8'd4);
  endfunction

  // The domain bits and the first bit of pad10*1, FIPS 202, table 6.
  function automatic logic [7:0] first_pad_byte(hash_e hash);
    return hash inside {HashShake128, HashShake256} ? 8'h1f : 8'h06;
  endfunction

  function automatic seed_e seed_of(sample_e sample);
    unique case (sample)
      SampleUniform, SampleUniform16:   return SeedUniform;
      SampleChallenge, SampleExponents: return SeedChallenge;
      default:                          return SeedSecret;
    endcase
  endfunction

  function automatic logic is_gaussian(sample_e sample);
    return sample inside {SampleGaussian, SampleGaussian257};
  endfunction

  // Only HAETAE's kinds have the top bit. This tells synthesis that a block without them has none.
  function automatic sample_e narrowed(sample_e sample, bit gaussian);
    return sample_e'({gaussian && sample[3], sample[2:0]});
  endfunction

endpackage
