// Drives the sponge through one job: SHAKE(seed || nonce), as an endless stream of words.

module spicule_expander
  import spicule_regs_pkg::*;
  import spicule_pkg::*;
(
  input  logic        clk_i,
  input  logic        run_i,  // low resets
  input  sample_e     sample_i,
  input  logic [15:0] nonce_i,

  input  logic [4:0]  seed_words_i,
  output logic        seed_read_o,
  output logic [3:0]  seed_index_o,
  input  logic [31:0] seed_word_i,

  output sponge_req_t sponge_o,
  input  logic        sponge_ready_i,

  output logic        word_valid_o,  // the word is the sponge's read data
  input  logic        word_ready_i
);

  typedef enum logic [2:0] {Start, Fetch, Seed, Nonce, Pad, Squeeze, Permute} state_e;

  state_e      state_q, state_d;
  logic [5:0]  index_q, index_d;
  logic [31:0] seed_word_q;  // a block RAM's output comes too late to be absorbed in the same cycle
  start_t      start;

  assign start = '{
    hash: seed_of(sample_i) == SeedUniform ? HashShake128 : HashShake256, default: '0
  };

  always_comb begin
    sponge_o = '{op: SpongeNone, offset: {index_q, 2'b00}, size: SizeWord, data: seed_word_q};
    unique case (state_q)
      Start: begin
        sponge_o.op   = SpongeStart;
        sponge_o.data = start;
      end
      Fetch: ;
      Seed:  sponge_o.op = SpongeAbsorb;
      Nonce: begin
        sponge_o.op         = SpongeAbsorb;
        sponge_o.size       = SizeHalf;
        sponge_o.data[15:0] = nonce_i;
      end
      Pad:     sponge_o.op = SpongePad;
      Squeeze: sponge_o.op = SpongeDigest;
      default: sponge_o.op = SpongePermute;
    endcase
    if (!run_i) sponge_o.op = SpongeNone;
  end

  // A seed and its nonce are shorter than a block.
  always_comb begin
    state_d = state_q;
    index_d = index_q;
    if (sponge_ready_i) begin
      unique case (state_q)
        Start: state_d = Fetch;
        Fetch: state_d = Seed;
        Seed: begin
          index_d = index_q + 6'd1;
          if (index_d == 6'(seed_words_i)) begin
            state_d = seed_of(sample_i) == SeedChallenge ? Pad : Nonce;
          end
        end
        Nonce: state_d = Pad;
        Squeeze: begin
          if (word_ready_i) begin
            index_d = index_q + 6'd1;
            if ({index_q, 2'b00} == rate_bytes(start.hash) - 8'd4) state_d = Permute;
          end
        end
        default: begin
          index_d = '0;
          state_d = Squeeze;
        end
      endcase
    end
  end

  always_ff @(posedge clk_i) begin
    state_q <= run_i ? state_d : Start;
    index_q <= run_i ? index_d : '0;
    if (!run_i) seed_word_q <= '0;
    else if (seed_read_o && state_q != Start) seed_word_q <= seed_word_i;
  end

  // The seed is read two words ahead.
  assign seed_read_o  = run_i && sponge_ready_i && state_q inside {Start, Fetch, Seed};
  assign seed_index_o = state_q == Seed ? index_q[3:0] + 4'd2 : 4'(state_q == Fetch);
  assign word_valid_o = state_q == Squeeze && sponge_ready_i;

endmodule
