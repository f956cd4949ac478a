// Counts the entries of the table that lie below a number. Each of four steps compares it with
// three entries, which gives two bits of the count.

module spicule_gaussian_search
  import spicule_pkg::*;
  import spicule_gaussian_pkg::*;
(
  input  logic       clk_i,
  input  logic       run_i,     // low resets and wipes
  input  phase_t     phase_i,
  input  logic       last_i,    // the frame's last phase

  input  entry_t     number_i,  // held for a frame
  output logic [7:0] count_o    // with last_i
);

  // A node's address is the digits found so far, with ones in front. No count begins with a 3, so
  // the steps' addresses differ. No number is above the ones that pad the table.
  function automatic logic [63:0] column(int way, logic [6:0] position);
    logic [63:0] nodes = '1;
    for (int stride = 1; stride < Entries; stride *= 4) begin
      for (int node = 0; (4 * node + way + 1) * stride <= Entries; node++) begin
        nodes[64-64/stride+node] = Cdt[(4*node+way+1)*stride-1][position];
      end
    end
    return nodes;
  endfunction

  entry_t [2:0] node, node_q;
  logic   [7:0] digits_q;
  logic   [2:0] below;

  // A column at a time, or synthesis would spend seven block RAMs on 64 wide words.
  for (genvar way = 0; way < 3; way++) begin : gen_ways
    for (genvar position = 0; position < $bits(entry_t); position++) begin : gen_columns
      localparam logic [63:0] Column = column(way, position);
      assign node[way][position] = Column[digits_q[5:0]];
    end
    assign below[way] = node_q[way] < number_i;
  end

  always_ff @(posedge clk_i) begin
    if (!run_i) begin
      {node_q, digits_q} <= '0;
    end else begin
      node_q <= node;
      if (last_i) digits_q <= '1;
      else if (phase_i inside {1, 3, 5, 7}) digits_q <= {digits_q[5:0], below[1], ^below};
    end
  end

  assign count_o = digits_q;

endmodule
