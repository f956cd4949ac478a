// About 2^48 exp(-e / 2^48), by the ten steps of Horner's rule, each rounded up.
//
// A step takes three cycles, so three candidates share the nine multipliers. A frame is not a
// multiple of three cycles, and so the phase tells which step is under way.

module spicule_gaussian_exponential
  import spicule_pkg::*;
  import spicule_gaussian_pkg::*;
(
  input  logic        clk_i,
  input  logic        run_i,       // low resets and wipes
  input  phase_t      phase_i,
  input  logic        last_i,      // the frame's last phase

  input  logic [47:0] exponent_i,  // with last_i, and below 333 * 2^39
  output logic [48:0] result_o     // 31 cycles later
);

  typedef logic [96:0] addend_t;

  // The terms alternate in sign, so their magnitudes round up and down in turn. One addend does the
  // rounding and brings in the coefficient, since c - h = ~(~c + h).
  function automatic addend_t [15:0] addends();
    addend_t [15:0] by_phase = '0;
    for (int step = 0; step < Degree; step++) begin
      by_phase[(3*step+1)%FrameCycles] = {~Magnitudes[Degree-1-step], {48{step % 2 == 0}}};
    end
    return by_phase;
  endfunction

  localparam addend_t [15:0] Addends = addends();

  logic [48:0]           term_q;  // only the result needs the top bit
  logic [2:0][47:0]      exponents_q;
  logic [2:0][2:0][31:0] products_q;
  logic [80:0]           diagonal_q, total;
  logic [64:0]           sides_q;
  logic [32:0]           corners_q;

  assign total = diagonal_q + 81'(sides_q) + 81'({corners_q, 16'b0});

  always_ff @(posedge clk_i) begin
    if (!run_i) begin
      {term_q, exponents_q, products_q, diagonal_q, sides_q, corners_q} <= '0;
    end else begin
      for (int i = 0; i < 3; i++) begin
        for (int j = 0; j < 3; j++) begin
          products_q[i][j] <= 32'(term_q[16*i+:16]) * 32'(exponents_q[0][16*j+:16]);
        end
      end

      diagonal_q <= 81'((97'({products_q[2][2], products_q[1][1], products_q[0][0]}) +
                         Addends[phase_i]) >> 16);
      sides_q    <= 65'({products_q[2][1], products_q[1][0]}) +
                    65'({products_q[1][2], products_q[0][1]});
      corners_q  <= 33'(products_q[2][0]) + 33'(products_q[0][2]);

      term_q      <= last_i ? Magnitudes[Degree] : ~49'(total >> 32);
      exponents_q <= {exponents_q[1:0], last_i ? exponent_i : exponents_q[2]};
    end
  end

  assign result_o = term_q;

endmodule
