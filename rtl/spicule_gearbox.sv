// Cuts a stream of words into candidates, lowest bits first, one a cycle.

module spicule_gearbox #(
  parameter int unsigned Width = 24  // of the widest candidate, at most 32
) (
  input  logic             clk_i,
  input  logic             run_i,        // low resets and wipes
  input  logic [4:0]       bit_pairs_i,  // half a candidate's width

  input  logic             word_valid_i,
  input  logic [31:0]      word_i,
  output logic             word_ready_o,

  output logic             valid_o,
  output logic [Width-1:0] candidate_o,  // bits above its width belong to the next one
  input  logic             ready_i
);

  logic [63:0] window_q;
  logic [1:0]  missing_q;  // words that the window lacks
  logic [3:0]  offset_q, next_offset;
  logic        valid_q, cut, word_spent, load;

  logic [Width-1:0] candidate_q;

  assign {word_spent, next_offset} = 5'(offset_q) + bit_pairs_i;

  assign cut          = missing_q == '0 && (ready_i || !valid_q);
  assign word_ready_o = missing_q != '0 || (cut && word_spent);
  assign load         = word_valid_i && word_ready_o;

  // The longest shift comes first, which leaves the fewest bits for the others.
  logic [63:0] shifted;

  always_comb begin
    shifted = window_q;
    for (int i = 3; i >= 0; i--) if (offset_q[i]) shifted >>= 2 << i;
  end

  always_ff @(posedge clk_i) begin
    if (!run_i) begin
      {window_q, offset_q, valid_q, candidate_q} <= '0;
      missing_q <= 2'd2;
    end else begin
      missing_q <= missing_q + 2'(cut && word_spent) - 2'(load);
      valid_q   <= cut || (valid_q && !ready_i);
      if (load) window_q <= {word_i, window_q[63:32]};
      if (cut) begin
        offset_q    <= next_offset;
        candidate_q <= Width'(shifted);
      end
    end
  end

  assign valid_o     = valid_q;
  assign candidate_o = candidate_q;

endmodule
