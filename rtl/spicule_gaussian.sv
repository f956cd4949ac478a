// HAETAE's Gaussian sampler. It fills two slots with 256 magnitudes, and the start of a third with
// their signs and the sum of their squares.
//
// Time passes in frames, and each frame moves every candidate on by a stage:
//   gather -> search -> square -> three of the exponential, the last of which accepts it or not.
// A frame for which the sponge has no candidate stays empty. So no value affects any time, and the
// number of candidates sets the time of the whole.

module spicule_gaussian
  import spicule_pkg::*;
  import spicule_gaussian_pkg::*;
(
  input  logic        clk_i,
  input  logic        run_i,    // low resets and wipes
  input  logic        extra_i,  // a 257th sample adds to the sum

  input  logic        word_valid_i,
  input  logic [31:0] word_i,
  output logic        word_ready_o,

  output logic        write_o,
  output logic [9:0]  index_o,  // in the three slots
  output logic [31:0] data_o,
  output logic        done_o
);

  localparam phase_t ResultPhase = phase_t'(3 * Degree % FrameCycles);
  localparam phase_t SumWords    = phase_t'(SummaryWords - 8);

  typedef struct packed {
    logic [71:0] fraction;
    logic [47:0] draw;  // for the rejection
    logic [4:0]  unused;
    entry_t      number;
  } candidate_t;

  // A candidate while it waits for its exponential.
  typedef struct packed {
    logic             eligible;
    logic [47:1]      draw;
    logic [1:0][31:0] magnitude;
    logic [82:0]      square;
  } sample_t;

  phase_t phase_q;
  logic   last_q;

  candidate_t  gathered;
  logic [31:0] signs;
  logic [2:0]  signs_index;
  logic        signs_valid, gathered_valid, unused_bits;

  assign unused_bits = ^gathered.unused;

  spicule_gaussian_gather u_gather (
    .clk_i,
    .run_i,
    .word_valid_i,
    .word_i,
    .word_ready_o,
    .signs_valid_o(signs_valid),
    .signs_index_o(signs_index),
    .signs_o      (signs),
    .valid_o      (gathered_valid),
    .candidate_o  (gathered),
    .ready_i      (last_q)
  );

  // The stages.

  logic [1:0]       present_q;  // in the search, and in the square
  logic [1:0][47:0] draws_q;
  entry_t           number_q;
  logic [71:0]      fraction_q;
  logic [7:0]       whole;
  logic [79:0]      y_q;
  logic [8:0]       whole_squared_q;  // y^2 exceeds it by less than 333, so nine bits will do
  logic [82:0]      square;
  logic [48:0]      twice_exponent, threshold;
  sample_t [2:0]    samples_q;
  sample_t          sample;

  spicule_gaussian_search u_search (
    .clk_i,
    .run_i,
    .phase_i (phase_q),
    .last_i  (last_q),
    .number_i(number_q),
    .count_o (whole)
  );

  spicule_gaussian_square u_square (
    .clk_i,
    .run_i,
    .phase_i (phase_q),
    .y_i     (y_q),
    .square_o(square)
  );

  assign twice_exponent = square[76:28] - {whole_squared_q, 40'b0} + 49'd1;

  spicule_gaussian_exponential u_exponential (
    .clk_i,
    .run_i,
    .phase_i   (phase_q),
    .last_i    (last_q),
    .exponent_i(48'(twice_exponent >> 1)),
    .result_o  (threshold)
  );

  // Zero has both signs, so half of its candidates are dropped.
  assign sample = '{
    eligible: present_q[1] && (y_q[79:15] != '0 || draws_q[1][0]),
    draw: draws_q[1][47:1],
    magnitude: y_q[79:16] + 64'(y_q[15]),
    square: square
  };

  always_ff @(posedge clk_i) begin
    if (!run_i) begin
      {phase_q, last_q, present_q, draws_q, number_q, fraction_q} <= '0;
      {y_q, whole_squared_q, samples_q} <= '0;
    end else begin
      phase_q         <= last_q ? '0 : phase_q + 1'b1;
      last_q          <= phase_q == phase_t'(FrameCycles - 2);
      whole_squared_q <= 9'(y_q[79:72]) * 9'(y_q[79:72]);
      if (last_q) begin
        present_q  <= {present_q[0], gathered_valid};
        draws_q    <= {draws_q[0], gathered.draw};
        number_q   <= gathered.number;
        fraction_q <= gathered.fraction;
        y_q        <= {whole, fraction_q};
        samples_q  <= {samples_q[1:0], sample};
      end
    end
  end

  // Accepting. The magnitude is written in the frame's last two phases, and the sum in the first
  // three of the frame after the last sample's.

  logic [1:0]       accepted_q;  // and so writing the low word, or the high one
  logic [8:0]       count_q;
  logic [91:0]      sum_q;
  logic [2:0][31:0] sum_words;
  logic             passes, summing;

  assign passes    = samples_q[2].eligible && 49'({samples_q[2].draw, 1'b0}) < threshold;
  assign summing   = count_q[8] && count_q[0] == extra_i;
  assign sum_words = 96'(sum_q);

  always_ff @(posedge clk_i) begin
    if (!run_i) begin
      {accepted_q, count_q, sum_q} <= '0;
    end else begin
      accepted_q <= {accepted_q[0], phase_q == ResultPhase && passes};
      if (accepted_q[0]) sum_q <= sum_q + 92'(samples_q[2].square);
      if (accepted_q[1]) count_q <= count_q + 9'd1;
    end
  end

  always_comb begin
    if (signs_valid) begin
      write_o = 1'b1;
      index_o = {2'd2, 5'd0, signs_index};
      data_o  = signs;
    end else if (count_q[8]) begin
      write_o = summing && phase_q < SumWords;
      index_o = {2'd2, 6'd2, phase_q[1:0]};
      data_o  = phase_q[1] ? sum_words[2] : sum_words[{1'b0, phase_q[0]}];
    end else begin
      write_o = accepted_q != '0;
      index_o = {1'b0, count_q[7:0], accepted_q[1]};
      data_o  = samples_q[2].magnitude[accepted_q[1]];
    end
  end

  assign done_o = run_i && summing && phase_q == SumWords;

endmodule
