// Cuts a Gaussian stream into its 8 words of signs, and then candidates of 6.5 words.

module spicule_gaussian_gather (
  input  logic         clk_i,
  input  logic         run_i,  // low resets and wipes

  input  logic         word_valid_i,
  input  logic [31:0]  word_i,
  output logic         word_ready_o,

  output logic         signs_valid_o,
  output logic [2:0]   signs_index_o,
  output logic [31:0]  signs_o,

  output logic         valid_o,
  output logic [207:0] candidate_o,
  input  logic         ready_i
);

  logic [6:0][31:0] words_q;
  logic [3:0]       count_q;  // the signs are words 0 to 7, and a candidate is whole at 15
  logic             odd_q;    // the candidate begins in the middle of a word
  logic             signs_valid_q;

  always_ff @(posedge clk_i) begin
    if (!run_i) begin
      {words_q, count_q, odd_q, signs_valid_q} <= '0;
    end else begin
      signs_valid_q <= word_valid_i && !count_q[3];
      if (word_valid_i && word_ready_o) begin
        words_q <= {word_i, words_q[6:1]};
        count_q <= count_q + 4'd1;
      end else if (valid_o && ready_i) begin
        count_q <= odd_q ? 4'd8 : 4'd9;
        odd_q   <= !odd_q;
      end
    end
  end

  assign word_ready_o  = !valid_o;
  assign signs_valid_o = signs_valid_q;
  assign signs_index_o = count_q[2:0] - 3'd1;
  assign signs_o       = words_q[6];
  assign valid_o       = &count_q;
  assign candidate_o   = odd_q ? {words_q[6:1], words_q[0][31:16]} : 208'(words_q);

endmodule
