// Squares 80 bits exactly, by rows of 16 bits on five multipliers.

module spicule_gaussian_square
  import spicule_pkg::*;
(
  input  logic             clk_i,
  input  logic             run_i,    // low resets and wipes
  input  phase_t           phase_i,

  input  logic [4:0][15:0] y_i,      // held for a frame, and below 167 * 2^72
  output logic [82:0]      square_o  // y^2 >> 76, in the frame's last phase
);

  localparam int unsigned FirstPhase = FrameCycles - 9;  // five rows, through four registers

  logic [15:0]      digit, digit_q;
  logic [4:0][31:0] products_q;
  logic [95:0]      row_q, sum_q;

  always_comb begin
    digit = '0;
    for (int i = 0; i < 5; i++) if (phase_i == phase_t'(FirstPhase + i)) digit = y_i[i];
  end

  // The six rows of zeros between two squares empty the sum.
  always_ff @(posedge clk_i) begin
    if (!run_i) begin
      {digit_q, products_q, row_q, sum_q} <= '0;
    end else begin
      digit_q <= digit;
      for (int i = 0; i < 5; i++) products_q[i] <= 32'(y_i[i]) * 32'(digit_q);
      row_q <= {products_q[4], products_q[2], products_q[0]} +
               96'({products_q[3], products_q[1], 16'b0});
      sum_q <= row_q + (sum_q >> 16);
    end
  end

  assign square_o = sum_q[94:12];

endmodule
