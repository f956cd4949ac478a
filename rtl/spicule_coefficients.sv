// The samplers that fill a polynomial in order: uniform, small, mask and ternary.
// Their timing depends only on which candidates are discarded.

module spicule_coefficients
  import spicule_regs_pkg::*;
  import spicule_pkg::*;
#(
  parameter bit Gaussian = 1'b0
) (
  input  logic        clk_i,
  input  logic        run_i,  // low resets
  input  sample_e     sample_i,

  input  logic        valid_i,
  input  logic [22:0] candidate_i,  // for `small`, a byte that holds two
  output logic        ready_o,

  output slot_write_t write_o,
  output logic        done_o
);

  // q - 1 = 2^23 - 2^13 is ten ones and thirteen zeros, so this needs no carry chain.
  function automatic logic below_q(logic [22:0] value);
    return value[22:13] != '1 || value[12:0] == '0;
  endfunction

  // CoeffFromHalfByte, FIPS 204, Algorithm 15.
  function automatic logic nibble_accepted(logic [3:0] nibble, logic eta2);
    return nibble < (eta2 ? 4'd15 : 4'd9);
  endfunction

  function automatic logic signed [3:0] nibble_value(logic [3:0] nibble, logic eta2);
    logic signed [3:0] value = '0;
    for (int b = 0; b < 15; b++) if (nibble == 4'(b)) value = eta2 ? 4'(2 - b % 5) : 4'(4 - b);
    return value;
  endfunction

  logic [8:0]   count_q;
  logic         low_taken_q;
  logic         eta2, take_low, high_accepted, accepted;
  coefficient_t centred;  // a mask's candidate less gamma1

  assign centred = sample_i == SampleMask17 ? {{7{!candidate_i[17]}}, candidate_i[16:0]}
                                            : {{5{!candidate_i[19]}}, candidate_i[18:0]};

  // A byte takes a second cycle only when both of its halves are accepted.
  assign eta2          = sample_i == SampleSmall2;
  assign take_low      = nibble_accepted(candidate_i[3:0], eta2) && !low_taken_q;
  assign high_accepted = nibble_accepted(candidate_i[7:4], eta2);

  logic signed [1:0] trit;
  logic              trit_valid, trits_ready, offered;

  if (Gaussian) begin : gen_trits
    spicule_trits u_trits (
      .clk_i,
      .run_i  (run_i && sample_i == SampleTernary),
      .valid_i,
      .byte_i (candidate_i[7:0]),
      .ready_o(trits_ready),
      .valid_o(trit_valid),
      .trit_o (trit)
    );
  end else begin : gen_no_trits
    assign {trit, trit_valid, trits_ready} = '0;
  end

  always_comb begin
    offered  = valid_i;
    accepted = 1'b1;
    ready_o  = 1'b1;
    unique case (sample_i)
      SampleUniform: begin  // CoeffFromThreeBytes, Algorithm 14
        accepted      = below_q(candidate_i);
        write_o.value = 24'(candidate_i);
      end
      SampleMask17, SampleMask19: write_o.value = -centred;  // BitUnpack, Algorithm 19
      SampleUniform16: begin  // 64513 - 1 is six ones and ten zeros
        accepted      = candidate_i[15:10] != '1 || candidate_i[9:0] == '0;
        write_o.value = 24'(candidate_i[15:0]);
      end
      SampleTernary: begin
        offered       = trit_valid;
        ready_o       = trits_ready;
        write_o.value = 24'(trit);
      end
      default: begin
        accepted      = take_low || high_accepted;
        ready_o       = !(take_low && high_accepted);
        write_o.value = 24'(nibble_value(take_low ? candidate_i[3:0] : candidate_i[7:4], eta2));
      end
    endcase
    write_o.valid = offered && accepted && !count_q[8];
    write_o.index = count_q[7:0];
  end

  always_ff @(posedge clk_i) begin
    if (!run_i) begin
      count_q     <= '0;
      low_taken_q <= 1'b0;
    end else begin
      if (write_o.valid) count_q <= count_q + 9'd1;
      if (valid_i) low_taken_q <= !ready_o;
    end
  end

  assign done_o = run_i && count_q[8];

endmodule
