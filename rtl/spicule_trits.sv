// HAETAE's ternary sampler. A byte below 3^5 gives five digits, lowest first and one a cycle.

module spicule_trits (
  input  logic              clk_i,
  input  logic              run_i,  // low resets and wipes

  input  logic              valid_i,
  input  logic [7:0]        byte_i,
  output logic              ready_o,

  output logic              valid_o,
  output logic signed [1:0] trit_o   // the digit 2 is -1
);

  logic [7:0] digits_q, quotient;
  logic [2:0] left_q;
  logic [1:0] remainder;

  // Long division, as a table that needs no carry chain.
  always_comb begin
    remainder = '0;
    for (int i = 7; i >= 0; i--) begin
      unique case ({remainder, digits_q[i]})
        3'd0:    {quotient[i], remainder} = {1'b0, 2'd0};
        3'd1:    {quotient[i], remainder} = {1'b0, 2'd1};
        3'd2:    {quotient[i], remainder} = {1'b0, 2'd2};
        3'd3:    {quotient[i], remainder} = {1'b1, 2'd0};
        3'd4:    {quotient[i], remainder} = {1'b1, 2'd1};
        default: {quotient[i], remainder} = {1'b1, 2'd2};
      endcase
    end
  end

  logic [1:0] digit_q;
  logic       valid_q;

  always_ff @(posedge clk_i) begin
    if (!run_i) begin
      {digits_q, left_q, digit_q, valid_q} <= '0;
    end else begin
      digits_q <= ready_o ? byte_i : quotient;
      left_q   <= !ready_o ? left_q - 3'd1 : valid_i && byte_i < 8'd243 ? 3'd5 : '0;
      digit_q  <= remainder;
      valid_q  <= left_q != '0;
    end
  end

  assign ready_o = left_q <= 3'd1;
  assign valid_o = valid_q;
  assign trit_o  = {digit_q[1], digit_q != '0};

endmodule
