// Everything that offload level 3 adds. A job flows
//   queue -> expander -> (sponge) -> gearbox -> coefficients or challenge -> slots,
// or from the sponge through the Gaussian sampler to the slots.
// An illegal write may corrupt any of them: the caller must follow it with wipe_i.

module spicule_samplers
  import spicule_regs_pkg::*;
  import spicule_pkg::*;
#(
  parameter int unsigned Slots    = 8,
  parameter bit          Gaussian = 1'b0
) (
  input  logic             clk_i,
  input  logic             rst_ni,
  input  logic             wipe_i,

  input  reg_e             wreg_i,  // the register written in this cycle
  input  logic [3:0]       windex_i,
  input  logic [31:0]      wdata_i,
  output logic             illegal_o,

  input  logic             read_i,
  input  slot_t            rslot_i,
  input  logic [7:0]       rindex_i,
  output logic [31:0]      rdata_o,  // in the cycle after read_i
  output logic             rvalid_o,

  output logic             sponge_owned_o,
  output logic             sponge_clear_o,
  output sponge_req_t      sponge_o,
  output logic             sponge_step_o,
  input  logic             sponge_ready_i,
  input  logic [31:0]      sponge_word_i,

  output logic [Slots-1:0] valid_o,
  output logic             loaded_o,
  output logic             challenging_o,
  output logic             scrubbing_o,
  output logic             busy_o
);

  // The bus's writes.

  request_t              request;
  seed_e                 wseed;
  logic [Seeds-1:0][4:0] seed_words;
  logic [Seeds-1:0]      seed_needed;
  logic                  wipe, seed_write, seed_gap, request_legal, queue_refuses;

  assign request    = wdata_i;
  assign wipe       = wipe_i || wreg_i == RegWipe;
  assign seed_write = wreg_i inside {RegUniformSeed, RegSecretSeed, RegChallengeSeed};
  assign wseed      = wreg_i == RegUniformSeed ? SeedUniform :
                      wreg_i == RegSecretSeed  ? SeedSecret : SeedChallenge;

  always_comb begin
    unique case (request.sample)
      SampleUniform: request_legal = seed_words[SeedUniform] == 5'd8;
      SampleSmall2, SampleSmall4, SampleMask17, SampleMask19: begin
        request_legal = seed_words[SeedSecret] == 5'd16;
      end
      SampleChallenge, SampleExponents: begin
        request_legal = seed_words[SeedChallenge] inside {5'd8, 5'd12, 5'd16} &&
                        request.count == 6'd1 && request.nonce inside {[16'd1 : 16'(MaxTau)]};
      end
      SampleUniform16: request_legal = Gaussian && seed_words[SeedUniform] == 5'd8;
      SampleTernary:   request_legal = Gaussian && seed_words[SeedSecret] == 5'd16;
      SampleGaussian, SampleGaussian257: begin
        request_legal = Gaussian && seed_words[SeedSecret] == 5'd16 &&
                        request.count == 6'(GaussianSlots);
      end
      default: request_legal = 1'b0;
    endcase
  end

  assign illegal_o = (wreg_i == RegRequest && (!request_legal || queue_refuses)) ||
                     (wreg_i == RegRelease && wdata_i >> Slots != '0) ||
                     (seed_write && (seed_gap || seed_needed[wseed]));

  // Jobs.

  job_t             job;
  seed_e            job_seed;
  logic [Slots-1:0] pending;
  logic             run, is_challenge, gaussian_job, empty, owns_sponge_q;
  logic             coefficients_done, challenge_done, gaussian_done;

  spicule_queue #(
    .Slots   (Slots),
    .Gaussian(Gaussian)
  ) u_queue (
    .clk_i,
    .rst_ni,
    .wipe_i       (wipe),
    .push_i       (wreg_i == RegRequest),
    .request_i    (request),
    .refuse_o     (queue_refuses),
    .release_i    (wreg_i == RegRelease ? wdata_i[Slots-1:0] : '0),
    .run_o        (run),
    .job_o        (job),
    .done_i       (coefficients_done || challenge_done || gaussian_done),
    .pending_o    (pending),
    .valid_o,
    .seed_needed_o(seed_needed),
    .empty_o      (empty)
  );

  assign job_seed     = seed_of(job.sample);
  assign is_challenge = job_seed == SeedChallenge;
  assign gaussian_job = is_gaussian(job.sample);

  // The sponge is kept for a cycle after the last job, to wipe it.
  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) owns_sponge_q <= 1'b0;
    else owns_sponge_q <= wreg_i == RegRequest || !empty;
  end

  assign sponge_owned_o = owns_sponge_q;
  assign sponge_clear_o = sponge_owned_o && !run;

  // From seed to candidates.

  // The Gaussian sampler takes whole words. They too pass through the gearbox, so that the state's
  // read port, which sets the clock rate, need not reach as far as the multipliers.
  localparam int unsigned CandidateBits = Gaussian ? 32 : 24;

  logic [CandidateBits-1:0] candidate;

  logic [31:0] seed_word;
  logic [4:0]  bit_pairs;
  logic [3:0]  seed_index;
  logic        seed_read, seeds_scrubbing, word_valid, word_ready;
  logic        candidate_valid, coefficients_ready, challenge_ready, gaussian_ready;

  spicule_seeds u_seeds (
    .clk_i,
    .rst_ni,
    .wipe_i     (wipe),
    .write_i    (seed_write),
    .wseed_i    (wseed),
    .windex_i,
    .wdata_i,
    .gap_o      (seed_gap),
    .read_i     (seed_read),
    .rseed_i    (job_seed),
    .rindex_i   (seed_index),
    .rdata_o    (seed_word),
    .words_o    (seed_words),
    .scrubbing_o(seeds_scrubbing)
  );

  spicule_expander u_expander (
    .clk_i,
    .run_i       (run),
    .sample_i    (job.sample),
    .nonce_i     (job.nonce),
    .seed_words_i(seed_words[job_seed]),
    .seed_read_o (seed_read),
    .seed_index_o(seed_index),
    .seed_word_i (seed_word),
    .sponge_o,
    .sponge_ready_i,
    .word_valid_o(word_valid),
    .word_ready_i(word_ready)
  );

  assign sponge_step_o = word_valid && word_ready;

  always_comb begin
    unique case (job.sample)
      SampleUniform:   bit_pairs = 5'd12;
      SampleUniform16: bit_pairs = 5'd8;
      SampleMask17:    bit_pairs = 5'd9;
      SampleMask19:    bit_pairs = 5'd10;
      default:         bit_pairs = Gaussian && gaussian_job ? 5'd16 : 5'd4;
    endcase
  end

  spicule_gearbox #(
    .Width(CandidateBits)
  ) u_gearbox (
    .clk_i,
    .run_i       (run),
    .bit_pairs_i (bit_pairs),
    .word_valid_i(word_valid),
    .word_i      (sponge_word_i),
    .word_ready_o(word_ready),
    .valid_o     (candidate_valid),
    .candidate_o (candidate),
    .ready_i     (Gaussian && gaussian_job ? gaussian_ready :
                  is_challenge ? challenge_ready : coefficients_ready)
  );

  // From candidates to slots.

  slot_write_t coefficients_write, challenge_write, write;
  logic        challenge_scrubbing, slots_scrubbing, slots_busy;
  logic        unused_top_bit;

  assign unused_top_bit = candidate[23];

  spicule_coefficients #(
    .Gaussian(Gaussian)
  ) u_coefficients (
    .clk_i,
    .run_i      (run && !is_challenge && !gaussian_job),
    .sample_i   (job.sample),
    .valid_i    (candidate_valid),
    .candidate_i(candidate[22:0]),
    .ready_o    (coefficients_ready),
    .write_o    (coefficients_write),
    .done_o     (coefficients_done)
  );

  spicule_challenge u_challenge (
    .clk_i,
    .rst_ni,
    .run_i         (run && is_challenge),
    .as_exponents_i(job.sample == SampleExponents),
    .tau_i         (job.nonce[6:0]),
    .valid_i       (candidate_valid),
    .byte_i        (candidate[7:0]),
    .ready_o       (challenge_ready),
    .write_o       (challenge_write),
    .done_o        (challenge_done),
    .scrubbing_o   (challenge_scrubbing)
  );

  logic [31:0] gaussian_word;
  logic [9:0]  gaussian_index;
  logic        gaussian_write;

  if (Gaussian) begin : gen_gaussian
    spicule_gaussian u_gaussian (
      .clk_i,
      .run_i       (run && gaussian_job),
      .extra_i     (job.sample == SampleGaussian257),
      .word_valid_i(candidate_valid),
      .word_i      (candidate),
      .word_ready_o(gaussian_ready),
      .write_o     (gaussian_write),
      .index_o     (gaussian_index),
      .data_o      (gaussian_word),
      .done_o      (gaussian_done)
    );
  end else begin : gen_no_gaussian
    assign {gaussian_ready, gaussian_write, gaussian_index, gaussian_word, gaussian_done} = '0;
  end

  localparam int unsigned Width = Gaussian ? 32 : $bits(coefficient_t);

  assign write = is_challenge ? challenge_write : coefficients_write;

  spicule_slots #(
    .Slots   (Slots),
    .Gaussian(Gaussian),
    .Width   (Width)
  ) u_slots (
    .clk_i,
    .rst_ni,
    .pending_i  (pending),
    .valid_i    (valid_o),
    .filling_i  (run),
    .first_i    (job.slot),
    .triple_i   (gaussian_job),
    .short_i    (job.sample == SampleExponents),
    .write_i    (gaussian_job ? gaussian_write : write.valid),
    .windex_i   (gaussian_job ? gaussian_index : 10'(write.index)),
    .wdata_i    (Width'(gaussian_job ? gaussian_word : 32'(signed'(write.value)))),
    .read_i,
    .rslot_i,
    .rindex_i,
    .rdata_o,
    .rvalid_o,
    .scrubbing_o(slots_scrubbing),
    .busy_o     (slots_busy)
  );

  // Requests and slots need a seed, and only a wipe takes one away.
  assign loaded_o      = seed_words != '0;
  assign challenging_o = seed_needed[SeedChallenge];
  assign scrubbing_o   = seeds_scrubbing | challenge_scrubbing | slots_scrubbing;
  assign busy_o        = sponge_owned_o | seeds_scrubbing | challenge_scrubbing | slots_busy;

endmodule
