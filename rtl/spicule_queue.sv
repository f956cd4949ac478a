// Queues requests, deals them out as jobs of one polynomial, and keeps each slot's standing.
// A slot answers only to the last request that named it: an earlier one is skipped or cut short.
// Jobs share nothing but the seeds, so the sponge is free between any two.

module spicule_queue
  import spicule_regs_pkg::*;
  import spicule_pkg::*;
#(
  parameter int unsigned Slots    = 8,
  parameter bit          Gaussian = 1'b0
) (
  input  logic             clk_i,
  input  logic             rst_ni,
  input  logic             wipe_i,

  input  logic             push_i,
  input  request_t         request_i,
  output logic             refuse_o,       // no room, or no such slots
  input  logic [Slots-1:0] release_i,

  output logic             run_o,          // low for at least a cycle between jobs
  output job_t             job_o,
  input  logic             done_i,

  output logic [Slots-1:0] pending_o,
  output logic [Slots-1:0] valid_o,
  output logic [Seeds-1:0] seed_needed_o,
  output logic             empty_o
);

  localparam int unsigned IndexWidth = Slots > 1 ? $clog2(Slots) : 1;
  typedef logic [IndexWidth-1:0] index_t;  // of a slot or of a queue entry

  typedef struct packed {
    sample_e     sample;
    index_t      slot;
    index_t      last_slot;
    logic [15:0] nonce;
  } entry_t;

  typedef enum logic [1:0] {Fetch, Check, Run} state_e;

  function automatic index_t next(index_t index);
    return index == index_t'(Slots - 1) ? '0 : index + 1'b1;
  endfunction

  entry_t              entries_q[Slots];  // nothing in them is secret
  entry_t              current_q;
  index_t              head_q, tail_q;
  logic [IndexWidth:0] used_q;
  state_e              state_q;

  logic   [Slots-1:0] pending_q, valid_q;
  index_t [Slots-1:0] filler_q;  // the entry that a pending slot waits for
  seed_e  [Slots-1:0] seed_q;

  logic [6:0]       end_slot;
  logic [Slots-1:0] requested;
  logic             wanted, advance, pop;

  assign end_slot = 7'(request_i.slot) + 7'(request_i.count);
  assign refuse_o = 32'(used_q) == Slots || request_i.count == '0 || 32'(end_slot) > Slots;

  // Shifts, because each comparison would take a carry chain.
  assign requested = push_i ? {Slots{1'b1}} << request_i.slot & ~({Slots{1'b1}} << end_slot) : '0;

  // A Gaussian request is one job for three slots, and is dropped whole if it loses one.
  logic [Slots-1:0] awaiting, threes;
  logic             triple;

  always_comb for (int s = 0; s < Slots; s++) awaiting[s] = pending_q[s] && filler_q[s] == head_q;

  assign triple  = Gaussian && is_gaussian(current_q.sample);
  assign threes  = awaiting & awaiting >> 1 & awaiting >> 2;
  assign wanted  = triple ? threes[current_q.slot]
                          : pending_q[current_q.slot] && filler_q[current_q.slot] == head_q;
  assign advance = state_q != Fetch && (!wanted || done_i);
  assign pop     = advance && (triple || current_q.slot == current_q.last_slot);

  always_ff @(posedge clk_i) begin
    if (push_i) begin
      entries_q[tail_q] <= '{
        sample: request_i.sample,
        slot: index_t'(request_i.slot),
        last_slot: index_t'(end_slot - 7'd1),
        nonce: request_i.nonce
      };
    end
    for (int s = 0; s < Slots; s++) begin
      if (requested[s]) begin
        filler_q[s] <= tail_q;
        seed_q[s]   <= seed_of(narrowed(request_i.sample, Gaussian));
      end
    end
    if (state_q == Fetch && !empty_o) begin
      current_q <= entries_q[head_q];
    end else if (advance) begin
      current_q.slot  <= next(current_q.slot);
      current_q.nonce <= current_q.nonce + 16'd1;
    end
  end

  logic [Slots-1:0] filled, abandoned, kept;

  assign filled    = done_i && wanted ? Slots'({triple, triple, 1'b1}) << current_q.slot : '0;
  assign abandoned = triple && advance ? awaiting : '0;
  assign kept      = ~(requested | release_i);

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {head_q, tail_q, used_q, pending_q, valid_q} <= '0;
      state_q <= Fetch;
    end else if (wipe_i) begin
      {head_q, tail_q, used_q, pending_q, valid_q} <= '0;
      state_q <= Fetch;
    end else begin
      pending_q <= (pending_q & ~filled & ~abandoned & kept) | requested;
      valid_q   <= (valid_q | filled) & kept;
      if (push_i) tail_q <= next(tail_q);
      if (pop) head_q <= next(head_q);
      if (push_i != pop) used_q <= pop ? used_q - 1'b1 : used_q + 1'b1;

      if (state_q == Fetch) state_q <= empty_o ? Fetch : Check;
      else if (advance) state_q <= pop ? Fetch : Check;
      else state_q <= Run;
    end
  end

  always_comb begin
    seed_needed_o = '0;
    for (int s = 0; s < Slots; s++) if (pending_q[s]) seed_needed_o |= Seeds'(1) << seed_q[s];
  end

  assign run_o     = state_q == Run;
  assign job_o     = '{
    narrowed(current_q.sample, Gaussian), slot_t'(current_q.slot), current_q.nonce
  };
  assign pending_o = pending_q;
  assign valid_o   = valid_q;
  assign empty_o   = used_q == '0;

endmodule
